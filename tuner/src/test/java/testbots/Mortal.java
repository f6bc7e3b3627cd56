package testbots;

/** Has a finalizer, which only its own call may run. */
public class Mortal extends Fighter {
  @Override
  public void run() {
    new Remains().finalize();
  }

  static final class Remains {
    @Override
    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
      throw new IllegalStateException("report: finalized by hand");
    }
  }
}

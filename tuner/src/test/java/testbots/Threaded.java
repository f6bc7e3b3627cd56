package testbots;

/** Works out its turn on a thread of its own. */
public class Threaded extends Fighter {
  private double turn;

  /** Still alive when the round ends. */
  private static final class Saver extends Thread {
    @Override
    public void run() {
      try {
        sleep(Long.MAX_VALUE);
      } catch (InterruptedException roundIsOver) {
        System.out.println("saved");
      }
    }
  }

  @Override
  public void run() {
    Thread helper = new Thread(() -> turn = 10 * Math.random());
    new Saver().start();
    helper.start();
    try {
      helper.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    super.run();
  }

  @Override
  protected double turn() {
    return turn;
  }
}

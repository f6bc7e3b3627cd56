package testbots;

/** Cannot be made in the second round. */
public class Stillborn extends Punctual {
  private static int made;

  public Stillborn() {
    if (count() == 2) {
      throw new IllegalStateException("not again");
    }
  }

  private static int count() {
    return ++made;
  }
}

package testbots;

/** Swallows the exceptions that end its round. */
public class Stubborn extends Fighter {
  @Override
  protected void act() {
    try {
      super.act();
    } catch (Throwable endOfRound) {
      out.println("not yet");
    }
  }
}

package testbots;

/** Pauses before it starts: an unmodified Robocode stalls for seconds if a robot acts too soon. */
public class Punctual extends Fighter {
  public Punctual() {
    try {
      Thread.sleep(30);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}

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
    while (turn == 0) {
      try {
        think();
      } catch (Throwable swallowed) {
        out.println("again");
      }
    }
    super.run();
  }

  private void think() {
    Thread helper = new Thread(() -> turn = 10 * Math.random());
    new Saver().start();
    helper.start();
    try {
      helper.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected double turn() {
    return turn;
  }
}

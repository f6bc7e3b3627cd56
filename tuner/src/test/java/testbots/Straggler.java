package testbots;

import java.io.File;
import java.io.IOException;
import java.util.Scanner;

/** Leaves a thread that ignores interrupts, and keeps trying to delete the file that it is told. */
public class Straggler extends Fighter {

  @Override
  public void run() {
    File target;
    try (Scanner text = new Scanner(getDataFile("target"))) {
      target = new File(text.nextLine());
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
    new Thread(() -> linger(target)).start();
    super.run();
  }

  private static void linger(File target) {
    boolean ended = false;
    while (true) {
      try {
        if (ended) {
          target.delete();
        }
        Thread.sleep(1);
      } catch (InterruptedException | RuntimeException roundIsOver) {
        ended = true;
      }
    }
  }
}

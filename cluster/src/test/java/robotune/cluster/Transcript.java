package robotune.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lines of output, which can be waited for in turn. */
final class Transcript {
  static final Duration PATIENCE = Duration.ofMinutes(4);

  private final List<String> lines = new ArrayList<>();
  private int read;
  private boolean ended;

  synchronized void add(String line) {
    lines.add(line);
    notifyAll();
  }

  synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** The next line that has the pattern in it, after the last one awaited. */
  synchronized Matcher await(String pattern) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      waitUntil(() -> read < lines.size(), deadline, pattern);
      Matcher match = Pattern.compile(pattern).matcher(lines.get(read++));
      if (match.find()) {
        return match;
      }
    }
  }

  /** Waits for a text anywhere in the output. */
  synchronized void awaitAnywhere(String text) throws InterruptedException {
    waitUntil(() -> toString().contains(text), System.nanoTime() + PATIENCE.toNanos(), text);
  }

  synchronized void awaitEnd() throws InterruptedException {
    waitUntil(() -> ended, System.nanoTime() + PATIENCE.toNanos(), "the end");
  }

  private void waitUntil(BooleanSupplier done, long deadline, String what)
      throws InterruptedException {
    while (!done.getAsBoolean()) {
      if (ended || System.nanoTime() > deadline) {
        throw new AssertionError("Waited in vain for " + what + " in:\n" + this);
      }
      wait(1000);
    }
  }

  @Override
  public synchronized String toString() {
    return String.join("\n", lines);
  }
}

package robotune.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** What this process logs, until closed. */
final class OwnLog implements AutoCloseable {
  final Transcript lines = new Transcript();
  private final PrintStream real = System.err;

  OwnLog() {
    System.setErr(
        new PrintStream(real, true, UTF_8) {
          @Override
          public void println(String line) {
            lines.add(line);
          }
        });
  }

  @Override
  public void close() {
    System.setErr(real);
  }
}

package robotune.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import robotune.cli.Main;

record Command(int status, String out, String err) {
  static String ok(Object... words) {
    Command c = run(words);
    assertThat(c.status).as(c.err).isZero();
    return c.out;
  }

  static String refused(Object... words) {
    Command c = run(words);
    assertThat(c.status).as(c.err).isEqualTo(2);
    return c.err;
  }

  static Command run(Object... words) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(words).map(String::valueOf).toArray(String[]::new));
    return new Command(status, out.toString(), err.toString());
  }
}

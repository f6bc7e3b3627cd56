package robotune.bench.search;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs one of Optuna's samplers, and fights the genomes that it asks for in our warm workers. */
final class Optuna {
  private Optuna() {}

  static double[] run(String sampler, Problem problem, Trials trials) throws IOException {
    // Debian's own Python, which sees Debian's packages.
    List<String> command =
        new ArrayList<>(
            List.of(
                "/usr/bin/python3",
                "-W",
                "ignore",
                "bench/search/optuna_driver.py",
                sampler,
                String.valueOf(trials.count()),
                String.valueOf(problem.seed())));
    Arrays.stream(problem.space().startGenes()).mapToObj(String::valueOf).forEach(command::add);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader asks = process.inputReader();
        PrintWriter scores = new PrintWriter(process.outputWriter(), true)) {
      for (String line = asks.readLine(); line != null; line = asks.readLine()) {
        scores.println(
            trials.fight(Stream.of(line.split(" ")).mapToDouble(Double::parseDouble).toArray()));
      }
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(command + " failed");
      }
      return trials.answer();
    } finally {
      process.destroy();
    }
  }
}

package robotune.bench.search;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import robotune.space.Domain;
import robotune.space.Parameter;

/** Runs an optimiser's script, and fights the genomes that it asks for in our warm workers. */
final class Driver {
  private Driver() {}

  /** Gives the script's own answer, if it has one. */
  static Optional<double[]> run(List<String> script, Problem problem, Trials trials, int count)
      throws IOException {
    Path space = Files.writeString(Files.createTempFile("space", ".csv"), describe(problem));
    List<String> command = new ArrayList<>(script);
    command.addAll(List.of(space.toString(), String.valueOf(count), String.valueOf(problem.seed)));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Optional<double[]> best = Optional.empty();
    try (BufferedReader asks = process.inputReader();
        PrintWriter scores = new PrintWriter(process.outputWriter(), true)) {
      for (String line = asks.readLine(); line != null; line = asks.readLine()) {
        String[] words = line.trim().split(" ");
        if (words[0].equals("fight")) {
          scores.println(trials.fight(genes(words, 2), Long.parseLong(words[1])));
        } else if (words[0].equals("best")) {
          best = Optional.of(genes(words, 1));
        }
      }
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(script + " failed");
      }
      return best;
    } finally {
      process.destroy();
      Files.delete(space);
    }
  }

  private static double[] genes(String[] words, int from) {
    return Arrays.stream(words)
        .skip(from)
        .mapToDouble(word -> Math.min(Math.nextDown(1.0), Double.parseDouble(word)))
        .toArray();
  }

  /** A row a gene; the drivers say how conditions are written. */
  private static String describe(Problem problem) {
    List<Parameter> tuned = problem.tuning.tuned();
    List<String> names = tuned.stream().map(Parameter::name).toList();
    StringBuilder csv = new StringBuilder("name,options,start,conditions\n");
    for (int gene = 0; gene < tuned.size(); gene++) {
      List<String> conditions = new ArrayList<>();
      tuned
          .get(gene)
          .conditions()
          .forEach(
              (choice, values) -> {
                int on = names.indexOf(choice);
                if (on >= 0) {
                  List<String> options = options(tuned.get(on));
                  conditions.add(
                      "g"
                          + on
                          + "="
                          + values.stream()
                              .map(value -> String.valueOf(options.indexOf(value)))
                              .collect(joining("|")));
                }
              });
      csv.append(
          "g"
              + gene
              + ","
              + options(tuned.get(gene)).size()
              + ","
              + problem.space.startGenes()[gene]
              + ","
              + String.join(" ", conditions)
              + "\n");
    }
    return csv.toString();
  }

  private static List<String> options(Parameter parameter) {
    return parameter.domain() instanceof Domain.Choices choices ? choices.names() : List.of();
  }
}

package robotune.bench.search;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import robotune.battle.BattleRunner;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.WorkerPool;
import robotune.run.Interval;
import robotune.tuning.Tuning;
import robotune.tuning.TuningFile;

/** Gives each optimiser the same problems and rounds, and judges its answers on unseen battles. */
@Command(name = "bench/search/run", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class SearchBenchmark implements Callable<Integer> {
  @Option(names = "--problems", split = ",", description = "Tuning files in bench/search.")
  List<String> problems = List.of("core", "whole", "melee");

  @Option(names = "--methods", split = ",")
  List<Method> methods = List.of(Method.values());

  @Option(names = "--seeds", description = "How many search seeds.")
  int seeds = 10;

  @Option(names = "--first-seed")
  long firstSeed = 1;

  @Option(names = "--budget", description = "Rounds a run, in place of each problem's own.")
  Long budget;

  @Option(names = "--judge", description = "Rounds that judge an answer, in percent of the budget.")
  int judgePercent = 10;

  @Option(names = "--workers")
  int workers = Runtime.getRuntime().availableProcessors();

  @Option(names = "--results", description = "Results found here are not fought again.")
  Path file = Path.of("target/search-benchmark.csv");

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new SearchBenchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    Results results = new Results(file);
    try (BattleRunner runner = WorkerPool.start(workers, null, Jdk.installed())) {
      for (long seed = firstSeed; seed < firstSeed + seeds; seed++) {
        for (String name : problems) {
          for (Method method : methods) {
            measure(name, new Problem(tuning(name), seed, runner), method, results);
          }
        }
      }
    }
    PrintWriter out = new PrintWriter(System.out, true);
    problems.forEach(name -> results.print(name, budgets(tuning(name)), out));
    return 0;
  }

  private void measure(String name, Problem problem, Method method, Results results)
      throws IOException {
    List<Long> all = budgets(problem.tuning);
    // With less than the whole budget, irace refuses to start.
    List<Long> missing =
        all.stream()
            .skip(method == Method.IRACE ? 2 : 0)
            .filter(each -> !results.has(name, method, problem.seed, each))
            .toList();
    if (missing.isEmpty()) {
      return;
    }
    long began = System.nanoTime();
    for (Method.Answer answer : method.solve(problem, missing)) {
      Interval claim =
          answer.claim() == null ? new Interval(0, Double.NaN, Double.NaN) : answer.claim();
      double score = problem.judge(answer.config(), all.get(2) * judgePercent / 100);
      results.add(
          new Results.Row(
              name, method, problem.seed, answer.budget(), score, claim.low(), claim.high()));
    }
    System.err.printf(
        "%s, seed %d, %s: %d s%n",
        name, problem.seed, method, (System.nanoTime() - began) / 1_000_000_000);
  }

  private List<Long> budgets(Tuning tuning) {
    long whole = budget == null ? tuning.effort().budget() : budget;
    return List.of(whole / 4, whole / 2, whole);
  }

  private static Tuning tuning(String name) {
    return TuningFile.read(Path.of("bench/search", name + ".toml"));
  }
}

package robotune.bench.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import org.apache.commons.io.file.PathUtils;
import robotune.evolve.Runs;
import robotune.run.Interval;
import robotune.run.Result;
import robotune.run.ResultRow;
import robotune.run.Run;
import robotune.tuning.Tuning;

/** The optimisers under comparison. */
enum Method {
  ROBOTUNE,
  TEXTBOOK_GA,
  RANDOM,
  IRACE,
  TPE,
  CMA_ES;

  /** Debian's own Python, which sees Debian's packages. */
  private static final List<String> OPTUNA =
      List.of("/usr/bin/python3", "-W", "ignore", "bench/search/optuna_driver.py");

  /** A config, and the interval that the optimiser claims for its score, or null. */
  record Answer(long budget, Map<String, String> config, Interval claim) {}

  /** Its answer at each of the budgets, which rise. */
  List<Answer> solve(Problem problem, List<Long> budgets) throws IOException {
    long largest = budgets.get(budgets.size() - 1);
    Trials trials = new Trials(problem);
    LongFunction<double[]> genesAt = budget -> trials.answer(budget, this == CMA_ES);
    switch (this) {
      case ROBOTUNE, IRACE -> {
        // These plan for their budget, so each budget needs a run of its own.
        List<Answer> answers = new ArrayList<>();
        for (long budget : budgets) {
          answers.add(this == IRACE ? irace(problem, budget) : robotune(problem, budget));
        }
        return answers;
      }
      case TEXTBOOK_GA -> genesAt = new TextbookGa(problem, largest)::answer;
      case RANDOM -> {
        Random random = new Random(problem.seed);
        for (int i = 0; i < trials.within(largest); i++) {
          trials.fight(
              i == 0 ? problem.space.startGenes() : random.doubles(problem.space.size()).toArray(),
              i);
        }
      }
      case TPE, CMA_ES -> {
        List<String> script = new ArrayList<>(OPTUNA);
        script.add(this == TPE ? "tpe" : "cma");
        Driver.run(script, problem, trials, trials.within(largest));
      }
    }
    LongFunction<double[]> answers = genesAt;
    return budgets.stream()
        .map(budget -> new Answer(budget, problem.config(answers.apply(budget)), null))
        .toList();
  }

  private static Answer irace(Problem problem, long budget) throws IOException {
    int experiments = (int) (budget / problem.cost(Trials.LENGTH));
    List<String> script = List.of("Rscript", "bench/search/irace_driver.R");
    return new Answer(
        budget,
        problem.config(Driver.run(script, problem, new Trials(problem), experiments).orElseThrow()),
        null);
  }

  private static Answer robotune(Problem problem, long budget) throws IOException {
    Tuning given = problem.tuning;
    Tuning tuning =
        new Tuning(
            given.subject(),
            given.start(),
            given.tuned(),
            given.scenario(),
            List.of(),
            new Tuning.Effort(null, budget, null));
    Path folder = Files.createTempDirectory("search-benchmark");
    try {
      Run run = Runs.evolve(folder, tuning, problem.seed, problem.runner);
      Result result = run.result().orElseThrow();
      ResultRow.Side kept = result.keptStart() ? result.all().start() : result.all().best();
      return new Answer(budget, run.best(), kept.objective());
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }
}

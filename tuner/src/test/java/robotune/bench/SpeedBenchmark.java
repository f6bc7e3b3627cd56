package robotune.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.Engine;
import robotune.battle.Outcome;
import robotune.battle.Score;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.WorkerPool;
import robotune.testing.Pools;
import robotune.testing.UnmodifiedRobocode;

/**
 * Rounds a second through {@code robotune evaluate}, against an unmodified RobocodeEngine and our
 * own stock engine. Arguments: a folder of RoboRumble jars or "-", then a pattern for the rows.
 */
public final class SpeedBenchmark {
  private static final int PASSES = 3;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Four of the nine, since the unmodified engine needs seconds for each of these battles. */
  private static final String SOME_SAMPLES =
      "sample.Walls,sample.RamFire,sample.SpinBot,sample.Crazy";

  private static final List<String> RUMBLE =
      List.of(
          "jam.micro.RaikoMicro 1.44",
          "rz.HawkOnFire 0.1",
          "kawigi.mini.Coriantumr 1.1",
          "wiki.BasicGFSurfer 1.02",
          "wiki.nano.RaikoNano 1.1",
          "voidious.Diamond 1.8.22",
          "jk.mega.DrussGT 3.1.7",
          "abc.Shadow 3.83c");

  private SpeedBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<Workload> workloads =
        new ArrayList<>(
            List.of(
                Workload.of("TrackFire, 35 rounds", "--robot", "sample.TrackFire"),
                Workload.of("TrackFire, 3 rounds", "--robot", "sample.TrackFire", "--rounds", "3"),
                Workload.of("Champion", "configs/champion.properties"),
                Workload.of("Melee of ten samples", "--robot", "sample.TrackFire", "--melee")));
    if (args.length > 0 && !args[0].equals("-")) {
      RUMBLE.forEach(
          robot ->
              workloads.add(
                  Workload.of(
                      robot, "--robot", robot, "--robots", args[0], "--opponents", SOME_SAMPLES)));
    }
    workloads.removeIf(
        workload -> args.length > 1 && !Pattern.compile(args[1]).matcher(workload.name()).find());
    System.out.println(
        "| Work | Unmodified | `stock` | `fast` | Against unmodified | Against `stock` | Same scores as unmodified |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    for (Workload workload : workloads) {
      measure(workload);
    }
  }

  private static void measure(Workload workload) throws IOException {
    List<BattleRequest> battles = new ArrayList<>();
    List<List<Integer>> scores = new ArrayList<>();
    double unmodified;
    try (UnmodifiedRobocode robocode = new UnmodifiedRobocode(CORES, workload.pass(0, CORES))) {
      robocode.fight(workload.pass(0, CORES));
      unmodified =
          median(
              pass -> {
                List<BattleRequest> requests = workload.pass(pass, CORES);
                battles.addAll(requests);
                return rate(
                    requests.size() * workload.rounds(),
                    () -> scores.addAll(robocode.fight(requests)));
              });
    }
    double stock = throughEvaluate(workload, Engine.STOCK, Duration.ofSeconds(8));
    double fast = throughEvaluate(workload, Engine.FAST, Duration.ofSeconds(20));
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %.1f | %.0f | %.1fx | %.1fx | %d of %d |%n",
        workload.name(),
        unmodified,
        stock,
        fast,
        fast / unmodified,
        fast / stock,
        agreeing(battles, scores),
        battles.size());
  }

  private static double throughEvaluate(Workload workload, Engine engine, Duration warmUp)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of("./robotune", "evaluate", "--engine", engine.toString(), "--genomes", "-"));
    command.addAll(workload.arguments());
    Process evaluate =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (PrintWriter rows = new PrintWriter(evaluate.outputWriter(), true)) {
      rows.println("seed,battles");
      BiFunction<Integer, Integer, Double> pass =
          (seed, battles) ->
              rate(
                  battles * workload.matchups() * workload.rounds(),
                  () -> {
                    rows.println(seed + "," + battles);
                    assertThat(
                            evaluate
                                .inputReader()
                                .lines()
                                .filter(line -> !line.startsWith("id,"))
                                .findFirst())
                        .as("an answer from %s", command)
                        .isPresent();
                  });
      int battles = Math.max(1, CORES / workload.matchups());
      Instant warm = Instant.now().plus(warmUp);
      for (int seed = PASSES + 1; Instant.now().isBefore(warm); seed++) {
        double roundsInThreeSeconds = 3 * pass.apply(seed, battles);
        battles =
            Math.max(
                battles, (int) (roundsInThreeSeconds / workload.matchups() / workload.rounds()));
      }
      int size = battles;
      return median(seed -> pass.apply(seed, size));
    } finally {
      evaluate.onExit().join();
    }
  }

  private static long agreeing(List<BattleRequest> battles, List<List<Integer>> unmodified) {
    try (BattleRunner runner = WorkerPool.start(CORES, Engine.FAST, Jdk.installed())) {
      List<Outcome> ours = Pools.fightAll(runner, battles);
      return IntStream.range(0, battles.size())
          .filter(
              i -> {
                BattleResult result = ours.get(i).orThrow();
                return Stream.concat(Stream.of(result.own()), result.opponents().stream())
                    .map(Score::total)
                    .toList()
                    .equals(unmodified.get(i));
              })
          .count();
    }
  }

  private static double median(IntFunction<Double> pass) {
    return IntStream.rangeClosed(1, PASSES).mapToObj(pass).sorted().toList().get(PASSES / 2);
  }

  private static double rate(int rounds, Runnable work) {
    long start = System.nanoTime();
    work.run();
    return rounds * 1e9 / (System.nanoTime() - start);
  }
}

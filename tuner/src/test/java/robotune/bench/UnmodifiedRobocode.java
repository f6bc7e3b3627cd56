package robotune.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import robotune.battle.BattleRequest;
import robotune.battle.RobotJar;
import robotune.battle.Rules;
import robotune.battle.pool.Jdk;
import robotune.robot.Jars;

/**
 * Long-lived JVMs with an unmodified engine each, on default flags: what a home-made tuner uses.
 */
final class UnmodifiedRobocode implements AutoCloseable {
  private final Path homes = Files.createTempDirectory("robotune-bench");
  private final List<Process> engines = new ArrayList<>();

  /** Their sandbox needs JDK 17; from 24 it cannot start. */
  UnmodifiedRobocode(int count, List<BattleRequest> battles) throws IOException {
    Jdk jdk = Jdk.installed().stream().min(Comparator.comparingInt(Jdk::version)).orElseThrow();
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry ->
                    new File(entry)
                        .getName()
                        .matches("robocode\\.(?!samples).*|picocontainer.*|(test-)?classes"))
            .collect(Collectors.joining(File.pathSeparator));
    for (int i = 0; i < count; i++) {
      Path home = homes.resolve("home" + i);
      for (RobotJar robot :
          battles.stream().flatMap(battle -> battle.robots().stream()).distinct().toList()) {
        FileUtils.writeByteArrayToFile(
            home.resolve("robots").resolve(Jars.fileName(robot.name())).toFile(),
            Jars.pack(robot.files()));
      }
      engines.add(
          new ProcessBuilder(
                  jdk.java().toString(),
                  "-Djava.awt.headless=true",
                  "-Djava.security.manager=allow",
                  "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
                  "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
                  "--add-opens=java.desktop/sun.awt=ALL-UNNAMED",
                  "-cp",
                  classPath,
                  UnmodifiedEngine.class.getName(),
                  home.toString())
              .redirectError(homes.resolve("errors" + i).toFile())
              .start());
    }
  }

  /** Each battle's scores, the tuned robot's first. */
  List<List<Integer>> fight(List<BattleRequest> battles) {
    Map<Integer, List<Integer>> scores = new ConcurrentHashMap<>();
    AtomicInteger next = new AtomicInteger();
    ExecutorService feeders = Executors.newCachedThreadPool();
    engines.stream()
        .map(
            engine ->
                CompletableFuture.runAsync(
                    () -> {
                      for (int i = next.getAndIncrement();
                          i < battles.size();
                          i = next.getAndIncrement()) {
                        scores.put(i, fight(engine, battles.get(i)));
                      }
                    },
                    feeders))
        .toList()
        .forEach(CompletableFuture::join);
    feeders.shutdown();
    return List.copyOf(new TreeMap<>(scores).values());
  }

  private static List<Integer> fight(Process engine, BattleRequest battle) {
    Rules rules = battle.rules();
    String robots = battle.robots().stream().map(RobotJar::name).collect(Collectors.joining(","));
    try {
      engine
          .outputWriter()
          .append(
              battle.seed()
                  + "\t"
                  + rules.rounds()
                  + "\t"
                  + rules.width()
                  + "\t"
                  + rules.height()
                  + "\t"
                  + robots
                  + "\n")
          .flush();
      List<Integer> scores =
          Arrays.stream(engine.inputReader().readLine().split(" ")).map(Integer::valueOf).toList();
      assertThat(scores)
          .as("Robocode starts without a robot that it cannot find")
          .hasSameSizeAs(battle.robots());
      return scores;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    engines.forEach(engine -> engine.destroyForcibly().onExit().join());
    FileUtils.deleteQuietly(homes.toFile());
  }
}

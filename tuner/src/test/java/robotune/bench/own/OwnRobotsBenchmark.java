package robotune.bench.own;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import robotune.battle.BattleRunner;
import robotune.battle.Engine;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.WorkerPool;
import robotune.testing.Pools;

/** Checks a seeded draw of robots with sources, a folder of results each, and sums those up. */
final class OwnRobotsBenchmark {
  private static final int IN_DEBIAN = 5;

  private OwnRobotsBenchmark() {}

  public static void main(String[] args) throws Exception {
    int count = args.length > 2 ? Integer.parseInt(args[2]) : 100;
    long seed = args.length > 3 ? Long.parseLong(args[3]) : 1;
    List<Properties> all = new ArrayList<>();
    try (BattleRunner runner =
        WorkerPool.start(1, Pools.hasFast() ? Engine.FAST : Engine.STOCK, Jdk.installed())) {
      for (Path jar : draw(Path.of(args[0]), count, seed)) {
        Path folder = Path.of(args[1]).toAbsolutePath().resolve(className(jar));
        Path file = folder.resolve("findings.properties");
        if (!Files.exists(file)) {
          FileUtils.deleteDirectory(folder.toFile());
          boolean inDebian =
              all.stream().filter(each -> each.containsKey("debian")).count() < IN_DEBIAN;
          Properties findings =
              new RobotCheck(jar, className(jar), Files.createDirectories(folder), runner)
                  .run(inDebian);
          try (Writer out = Files.newBufferedWriter(file)) {
            findings.store(out, null);
          }
        }
        Properties findings = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
          findings.load(in);
        }
        System.out.println(jar.getFileName() + " " + new TreeMap<>(findings));
        all.add(findings);
      }
    }
    summarise(all);
  }

  private static void summarise(List<Properties> all) {
    for (String key : RobotCheck.VERDICTS) {
      System.out.println(
          key
              + ": "
              + all.stream()
                  .filter(each -> each.containsKey(key))
                  .collect(
                      groupingBy(
                          each -> each.getProperty(key), TreeMap::new, Collectors.counting())));
    }
    for (String key : RobotCheck.FIGURES) {
      double[] values =
          all.stream()
              .filter(each -> each.containsKey(key))
              .mapToDouble(each -> Double.parseDouble(each.getProperty(key)))
              .sorted()
              .toArray();
      if (values.length > 0) {
        System.out.printf(
            Locale.ROOT,
            "%s: median %.1f, 90th percentile %.1f, most %.1f%n",
            key,
            values[values.length / 2],
            values[values.length * 9 / 10],
            values[values.length - 1]);
      }
    }
  }

  /** One jar for each robot, among those that are named for a class whose source they hold. */
  private static List<Path> draw(Path folder, int count, long seed) {
    List<Path> jars =
        new ArrayList<>(
            FileUtils.listFiles(folder.toFile(), new String[] {"jar"}, true).stream()
                .map(File::toPath)
                .sorted()
                .toList());
    Collections.shuffle(jars, new Random(seed));
    Set<String> seen = new HashSet<>();
    return jars.stream()
        .filter(jar -> hasSources(jar) && seen.add(className(jar)))
        .limit(count)
        .toList();
  }

  private static boolean hasSources(Path jar) {
    String stem = className(jar).replace('.', '/');
    try (ZipFile zip = new ZipFile(jar.toFile(), ISO_8859_1)) {
      return zip.getEntry(stem + ".java") != null && zip.getEntry(stem + ".class") != null;
    } catch (IOException | IllegalArgumentException e) {
      return false;
    }
  }

  private static String className(Path jar) {
    return StringUtils.substringBeforeLast(jar.getFileName().toString(), "_");
  }
}

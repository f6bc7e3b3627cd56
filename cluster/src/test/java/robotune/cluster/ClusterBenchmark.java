package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import robotune.report.Table;

/**
 * Times {@code evolve} on two one-worker nodes against two local workers, and cuts nodes off in the
 * middle of a run. Started by bench/cluster, inside the network that it makes.
 */
final class ClusterBenchmark {
  private static final List<String> NODES = List.of("10.77.0.11:7400", "10.77.0.12:7400");
  private static final String GENERATION = "generation (\\d+)\\b";
  private static final double WARM_UP_SECONDS = 15;
  private static final double MEASURED_SECONDS = 20;

  /** The moment at which a generation ended, and the processor time spent by then, in ms. */
  private record Mark(int generation, double clock, double coordinator, double nodes) {
    Mark since(Mark start) {
      return new Mark(
          generation, clock - start.clock, coordinator - start.coordinator, nodes - start.nodes);
    }
  }

  private final String launcher;
  private final Path temp;
  private final Path lab;
  private final Table table =
      new Table(
          "robots",
          "fought on",
          "battles a second",
          "of local",
          "coordinator ms a battle",
          "node ms a battle",
          "cores kept busy");
  private boolean timed;

  private ClusterBenchmark(String launcher, Path temp) throws Exception {
    this.launcher = launcher;
    this.temp = temp;
    lab = temp.resolve("lab");
    ClusterFolder.create(lab, NODES);
  }

  /** Arguments: the launcher, a scratch folder, a robots folder or -, a pattern for the parts. */
  public static void main(String[] args) throws Exception {
    ClusterBenchmark benchmark = new ClusterBenchmark(args[0], Path.of(args[1]));
    Pattern parts = Pattern.compile(args[3]);
    if (parts.matcher("light").find()) {
      benchmark.rates("light");
    }
    if (parts.matcher("heavy").find() && !args[2].equals("-")) {
      benchmark.rates(
          "heavy", "--robots=" + args[2], "--opponents=voidious.Diamond 1.8.22", "--budget=20000");
    }
    PrintWriter out = new PrintWriter(System.out, true);
    if (benchmark.timed) {
      benchmark.table.print(out);
    }
    if (parts.matcher("partition").find()) {
      benchmark.partition();
      out.println("With one node cut off, then both: the logs equal those of a local run.");
    }
  }

  /** All three runs have one seed, so the same generations are the same battles. */
  private void rates(String robots, String... options) throws Exception {
    System.err.println(robots + ": local workers");
    Path log = temp.resolve(robots);
    Mark first;
    Mark local;
    try (Program run = evolve("near", log, "--workers=2", options)) {
      first = markAfter(run, now() + 1000 * WARM_UP_SECONDS);
      local = markAfter(run, first.clock + 1000 * MEASURED_SECONDS).since(first);
      // Its rows are saved by the time that a later generation ends.
      markAfter(run, now() + 1500);
    }
    long battles = battles(log, first.generation, local.generation);
    addRow(robots, "2 local workers", battles, local, local);
    for (String host : List.of("near", "far")) {
      String where = host.equals("near") ? "2 nodes" : "2 nodes, 20 ms each way";
      System.err.println(robots + ": " + where);
      // New nodes each time, so that their workers are no warmer than the local ones.
      try (Program a = node(0);
          Program b = node(1)) {
        a.output().await("is ready");
        b.output().await("is ready");
        try (Program run = evolve(host, temp.resolve(robots + host), "--cluster=" + lab, options)) {
          Mark start = markAt(first.generation, run, a, b);
          addRow(robots, where, battles, markAt(local.generation, run, a, b).since(start), local);
        }
      }
    }
  }

  private void partition() throws Exception {
    System.err.println("partition");
    Path local = temp.resolve("whole");
    Path cut = temp.resolve("cut");
    String budget = "--budget=12000";
    try (Program a = node(0);
        Program b = node(1);
        Program reference = evolve("near", local, "--workers=1", budget)) {
      a.output().await("is ready");
      b.output().await("is ready");
      try (Program run = evolve("near", cut, "--cluster=" + lab, budget)) {
        Transcript said = run.output();
        said.await("Battles a second: .*,");
        link("node0", "nomaster");
        said.await("Lost node " + NODES.get(0));
        said.await(GENERATION);
        said.await(GENERATION);
        link("node1", "nomaster");
        said.await("No node .* waiting");
        link("node0", "master", "lan");
        link("node1", "master", "lan");
        assertThat(run.exitStatus()).as("%s", said).isZero();
        b.output().awaitAnywhere("joining it");
        b.output().await("Nodes in the cluster: 2");
        System.err.println(said.toString().replaceAll("(?m)^[^\\[].*\\R?", ""));
      }
      assertThat(reference.exitStatus()).isZero();
    }
    RunLogs.assertSameButForTimes(cut, local);
  }

  private void addRow(String robots, String where, long battles, Mark span, Mark local) {
    timed = true;
    boolean remote = span != local;
    table.row(
        robots,
        where,
        format("%.1f", 1000 * battles / span.clock),
        format("%.0f%%", 100 * local.clock / span.clock),
        format("%.2f", span.coordinator / battles),
        remote ? format("%.2f", span.nodes / battles) : "",
        // A battle's time on one core, over what it costs the coordinator.
        remote ? format("%.0f", 2 * local.clock / span.coordinator) : "");
  }

  private static Mark markAfter(Program run, double clock) throws InterruptedException {
    Mark mark;
    do {
      mark = nextMark(run);
    } while (mark.clock < clock);
    return mark;
  }

  private static Mark markAt(int generation, Program run, Program... nodes)
      throws InterruptedException {
    Mark mark;
    do {
      mark = nextMark(run, nodes);
    } while (mark.generation < generation);
    assertThat(mark.generation).isEqualTo(generation);
    return mark;
  }

  private static Mark nextMark(Program run, Program... nodes) throws InterruptedException {
    return new Mark(
        Integer.parseInt(run.output().await(GENERATION).group(1)),
        now(),
        run.processorTime().toMillis(),
        Stream.of(nodes).mapToLong(node -> node.processorTime().toMillis()).sum());
  }

  /** Those that lead up to the end of the last generation, from the end of the first. */
  private static long battles(Path run, int first, int last) throws IOException {
    try (Stream<String> rows = Files.lines(run.resolve("battles.csv"))) {
      return rows.skip(1)
          .mapToInt(row -> Integer.parseInt(row.split(",")[1]))
          .filter(generation -> generation > first && generation <= last)
          .count();
    }
  }

  private Program evolve(String host, Path out, String where, String... options)
      throws IOException {
    List<String> words = new ArrayList<>(List.of("evolve", "--seed=1", "--out=" + out, where));
    words.addAll(List.of(options));
    return new Program(on(host), words.toArray());
  }

  private Program node(int index) throws IOException {
    return Program.node(on("node" + index), lab, NODES.get(index));
  }

  private List<String> on(String host) {
    return List.of("ip", "netns", "exec", host, launcher);
  }

  /** Off the bridge, a host's packets vanish without an error at either end. */
  private static void link(String host, String... change) throws Exception {
    try (Program ip = new Program(List.of("ip", "link", "set", host), (Object[]) change)) {
      assertThat(ip.exitStatus()).as("%s", ip.output()).isZero();
    }
  }

  private static double now() {
    return System.nanoTime() / 1e6;
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}

package robotune.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.Wire;
import robotune.battle.pool.WorkerPool;
import robotune.io.Versions;
import robotune.robot.Bundled;
import robotune.robot.RobotLibrary;

/** Who may take part: one good node among three that are not. */
@Timeout(300)
class AdmissionTest {
  private static final String GOOD = Loopback.freeAddress();
  private static final String STRANGER = Loopback.freeAddress();
  private static final String OLD = Loopback.freeAddress();
  private static final String ODD = Loopback.freeAddress();
  private static final PrintStream REAL_ERR = System.err;
  private static final Transcript LOG = new Transcript();
  private static final List<Program> NODES = new ArrayList<>();

  @TempDir static Path temp;
  private static Path lab;
  private static Path otherLab;
  private static BattleRunner runner;

  @BeforeAll
  static void startNodes() throws Exception {
    lab = temp.resolve("lab");
    otherLab = temp.resolve("other");
    ClusterFolder.create(lab, List.of(GOOD, STRANGER, OLD, ODD));
    ClusterFolder.create(otherLab, List.of(GOOD, STRANGER));
    NODES.add(Program.node(Program.launcher(temp), lab, GOOD));
    NODES.add(Program.node(Program.launcher(temp), otherLab, STRANGER));
    NODES.add(Program.node(Program.launcher(temp, anotherVersion()), lab, OLD));
    NODES.add(Program.node(Program.launcher(temp, anotherCrazy()), lab, ODD));
    for (Program node : NODES) {
      node.output().await("is ready");
    }
    System.setErr(
        new PrintStream(REAL_ERR, true, UTF_8) {
          @Override
          public void println(String line) {
            LOG.add(line);
          }
        });
    runner = connect(lab);
  }

  @AfterAll
  static void stopNodes() throws Exception {
    if (runner != null) {
      runner.close();
    }
    System.setErr(REAL_ERR);
    for (Program node : NODES) {
      node.kill();
    }
  }

  @Test
  void unfitNodesAreRefusedByNameAndFightNothing() throws Exception {
    LOG.awaitAnywhere("Node " + STRANGER + " is rejected: its keys are not those in " + lab);
    LOG.awaitAnywhere("Node " + OLD + " is refused: it runs Robotune 0.9, and this is ");
    LOG.awaitAnywhere("Node " + ODD + " is refused: its check battle scores differently");

    runner.fight(LongStream.range(0, 8).mapToObj(seed -> duel(Bundled.bot(), seed)).toList());

    assertThat(runner.battlesByNode()).containsOnlyKeys(GOOD);
    assertThat(runner.capacity()).isEqualTo(1);
    NODES.get(1).output().awaitAnywhere("Node " + GOOD + " is rejected");
    assertThat(NODES.get(1).output().toString()).contains("Nodes in the cluster: 1.");
  }

  @Test
  void aRunWithOtherKeysIsToldSo() throws Exception {
    Path lost = temp.resolve("lost");
    ClusterFolder.create(lost, List.of(GOOD));
    try (BattleRunner outsider = connect(lost)) {
      assertThatThrownBy(() -> outsider.fight(List.of(duel(Bundled.bot(), 1))))
          .isInstanceOf(BattleException.class)
          .hasMessage("No node has the keys in " + lost + ".");
    }
  }

  @Test
  void bothPortsHangUpOnAClientWithoutTheKeys() throws Exception {
    for (InetSocketAddress port : portsOfTheGoodNode()) {
      assertThat(isLetIn(port, keyManagers(lab))).as("our keys at %s", port).isTrue();
      assertThat(isLetIn(port, keyManagers(otherLab))).as("other keys at %s", port).isFalse();
      assertThat(isLetIn(port, new KeyManager[0])).as("no keys at %s", port).isFalse();
    }
  }

  @Test
  void aNodeListensOnlyWhereItWasTold() throws IOException {
    assumeTrue(Loopback.canSeeSockets());
    assertThat(Loopback.listeners(NODES.get(0).pid()))
        .containsExactlyInAnyOrderElementsOf(portsOfTheGoodNode());
  }

  @Test
  void aNodeConfinesRobotsAndTakesNoTrustedOneUnlessAllowed() throws Exception {
    Path mark = temp.resolve("mark");
    RobotJar writer =
        robot(
            "test.Writer",
            "try { new java.io.File(\"%s\").createNewFile(); } catch (java.io.IOException e) {}"
                .formatted(mark.toString().replace('\\', '/')));
    assertThatThrownBy(() -> runner.fight(List.of(duel(writer, 1))).get(0).orThrow())
        .isInstanceOfSatisfying(BattleException.class, e -> assertThat(e.robotAtFault()).isTrue())
        .hasMessageContaining("test.Writer");

    try (BattleRunner trusting = connect(lab)) {
      CompletableFuture<Outcome> battle = trusting.submit(duel(writer.trust(), 1));
      LOG.awaitAnywhere("Node " + GOOD + " is refused: this run has trusted robots");
      assertThat(battle).isNotDone();
    }
    assertThat(mark).doesNotExist();

    // The node's own guard, which does not rely on the coordinator's manners.
    try (WorkerPool pool = WorkerPool.start(1, null, Jdk.newest())) {
      Wire.Order order = Wire.Order.of(duel(writer.trust(), 1), new HashSet<>());
      Batch batch = new Batch(UUID.randomUUID(), List.of(), List.of(order));
      assertThat(new Workshop(pool, false).fight(batch).failure()).contains("trusted");
      assertThat(mark).doesNotExist();
      assertThat(new Workshop(pool, true).fight(batch).battles()).hasSize(1);
      assertThat(mark).exists();
    }
  }

  private static BattleRunner connect(Path folder) {
    return new IgniteCluster().connect(folder, () -> WorkerPool.start(1, null, Jdk.newest()));
  }

  private static BattleRequest duel(RobotJar robot, long seed) {
    return new BattleRequest(
        robot,
        RobotValues.NONE,
        List.of(Bundled.sample("sample.Fire")),
        Rules.DUEL.withRounds(1),
        seed);
  }

  private static List<InetSocketAddress> portsOfTheGoodNode() {
    int port = Address.parse("test", GOOD).port();
    return List.of(
        new InetSocketAddress(Loopback.HOST, port),
        new InetSocketAddress(Loopback.HOST, port + Address.DATA_PORT_OFFSET));
  }

  /** A client that is let in is greeted, or is waited for. */
  private static boolean isLetIn(InetSocketAddress port, KeyManager[] shown) throws Exception {
    TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
    trusted.init(store(lab));
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(shown, trusted.getTrustManagers(), null);
    try (Socket socket = tls.getSocketFactory().createSocket(port.getAddress(), port.getPort())) {
      socket.setSoTimeout(3000);
      return socket.getInputStream().read() >= 0;
    } catch (SocketTimeoutException waitedFor) {
      return true;
    } catch (IOException hungUp) {
      return false;
    }
  }

  private static KeyManager[] keyManagers(Path folder) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(store(folder), Keys.PASSWORD.toCharArray());
    return keys.getKeyManagers();
  }

  private static KeyStore store(Path folder) throws Exception {
    return KeyStore.getInstance(
        folder.resolve(ClusterFolder.KEYS).toFile(), Keys.PASSWORD.toCharArray());
  }

  private static Path anotherVersion() throws IOException {
    try (InputStream in = Versions.class.getResourceAsStream("/robotune/versions.properties")) {
      String real = new String(in.readAllBytes(), UTF_8);
      return shadow("robotune/versions.properties", (real + "\nrobotune=0.9\n").getBytes(UTF_8));
    }
  }

  /** Stands for any difference between two machines that changes scores. */
  private static Path anotherCrazy() throws IOException {
    String file = "sample/Crazy.class";
    return shadow(file, robot("sample.Crazy", "while (true) ahead(50);").files().get(file));
  }

  private static Path shadow(String file, byte[] content) throws IOException {
    Path folder = Files.createTempDirectory(temp, "shadow");
    Files.createDirectories(folder.resolve(file).getParent());
    Files.write(folder.resolve(file), content);
    return folder;
  }

  private static RobotJar robot(String name, String body) throws IOException {
    String source =
        "package %s; public class %s extends robocode.AdvancedRobot { public void run() { %s } }"
            .formatted(name.split("\\.")[0], name.split("\\.")[1], body);
    Path folder = shadow(name.replace('.', '/') + ".java", source.getBytes(UTF_8));
    return RobotLibrary.open(List.of(folder), List.of()).find(name);
  }
}

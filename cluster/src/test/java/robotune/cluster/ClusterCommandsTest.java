package robotune.cluster;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.cli.Main;

/** What {@code cluster init} writes, and what the cluster commands say to bad input. */
@Timeout(120)
class ClusterCommandsTest {
  private static final String ADDRESS = Loopback.freeAddress();

  @TempDir static Path shared;
  @TempDir Path temp;
  private Path lab;

  @BeforeAll
  static void init() {
    run(0, "cluster", "init", shared.resolve("lab"), "--nodes", ADDRESS + ", [::1]:7401");
  }

  @BeforeEach
  void copyTheFolder() throws IOException {
    lab = temp.resolve("lab");
    PathUtils.copyDirectory(shared.resolve("lab"), lab);
  }

  @Test
  void theFolderIsForItsOwnerAlone() throws IOException {
    assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"));
    assertThat(mode(shared.resolve("lab"))).isEqualTo("rwx------");
    assertThat(mode(shared.resolve("lab/keys.p12"))).isEqualTo("rw-------");
    assertThat(mode(shared.resolve("lab/nodes.txt"))).isEqualTo("rw-------");

    Files.setPosixFilePermissions(
        lab.resolve("keys.p12"), PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(run(2, "evaluate", "--cluster", lab)).contains("Other users can read", "chmod 600");
  }

  @Test
  void keysAreNeverOverwritten() {
    assertThat(run(2, "cluster", "init", lab, "--nodes", ADDRESS)).contains("exists already");
    assertThat(lab.resolve("keys.p12")).hasSameBinaryContentAs(shared.resolve("lab/keys.p12"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pc1|is not HOST:PORT",
        "http://pc1:7400|is not HOST:PORT",
        "pc1:80|needs a port from 1024",
        "pc1:65500|needs a port from 1024 to 65435",
        "0.0.0.0:7400|means every address",
        "[::]:7400|means every address",
        "pc1:7400,PC1:7400|would share a port",
        "pc1:7500,pc1:7400|would share a port",
        ",|--nodes"
      })
  void badAddressesLeaveNothingBehind(String nodes, String message) {
    Path folder = temp.resolve("new");
    assertThat(run(2, "cluster", "init", folder, "--nodes", nodes)).contains(message);
    assertThat(folder).doesNotExist();
  }

  @Test
  void theListIsReadAsPeopleSaveIt() throws IOException {
    Path list = lab.resolve("nodes.txt");
    String text = "# ours\r\n\r\n " + ADDRESS + " # by the door\r\n[::1]:7401";
    for (byte[] saved : new byte[][] {text.getBytes(UTF_16), ("\uFEFF" + text).getBytes("UTF-8")}) {
      Files.write(list, saved);
      assertThat(ClusterFolder.open(lab).nodes())
          .hasSize(2)
          .isEqualTo(ClusterFolder.open(shared.resolve("lab")).nodes());
    }
    Files.writeString(list, ADDRESS + "\npc2\n");
    assertThat(run(2, "evaluate", "--cluster", lab)).contains(list + ", line 2: 'pc2'");
  }

  @Test
  void aWrongOrDamagedFolderIsNamed() throws IOException {
    assertThat(run(2, "evolve", "--cluster", temp)).contains(temp + " is not a cluster's folder");
    Files.writeString(lab.resolve("keys.p12"), "half a");
    assertThat(run(2, "cluster", "node", lab, "--listen", ADDRESS)).contains("keys.p12 is damaged");
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    int port = Address.parse("test", ADDRESS).port() + Address.DATA_PORT_OFFSET;
    try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getByName(Loopback.HOST))) {
      assertThat(run(2, "cluster", "node", lab, "--listen", ADDRESS))
          .contains("cannot use port " + taken.getLocalPort());
    }
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static String run(int status, Object... words) {
    StringWriter err = new StringWriter();
    int actual =
        Main.commandLine()
            .setErr(new PrintWriter(err, true))
            .execute(Stream.of(words).map(Object::toString).toArray(String[]::new));
    assertThat(actual).as(err.toString()).isEqualTo(status);
    return err.toString();
  }
}

package robotune.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Ports for nodes on this machine, and what a process really listens on. */
final class Loopback {
  static final String HOST = "127.0.0.1";

  private static final String TCP_LISTENING = "0A";

  /** Below the ports that systems hand out, and apart from those of another build. */
  private static int nextPort = 20_000 + (int) (ProcessHandle.current().pid() % 50) * 200;

  private Loopback() {}

  static synchronized String freeAddress() {
    while (!isFree(nextPort) || !isFree(nextPort + Address.DATA_PORT_OFFSET)) {
      nextPort++;
    }
    return HOST + ":" + nextPort++;
  }

  static boolean canSeeSockets() {
    return Files.exists(Path.of("/proc/self/net/tcp"));
  }

  /** Its listening TCP sockets and all its UDP sockets, as Linux lists them. */
  static List<InetSocketAddress> listeners(long pid) throws IOException {
    Path process = Path.of("/proc", Long.toString(pid));
    Set<String> own = new HashSet<>();
    try (Stream<Path> files = Files.list(process.resolve("fd"))) {
      for (Path file : files.toList()) {
        try {
          own.add(Files.readSymbolicLink(file).toString());
        } catch (NoSuchFileException closedSince) {
          continue;
        }
      }
    }
    List<InetSocketAddress> found = new ArrayList<>();
    for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
      Path file = process.resolve("net").resolve(table);
      for (String row : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
        String[] cells = row.strip().split("\\s+");
        if (own.contains("socket:[" + cells[9] + "]")
            && (table.startsWith("udp") || cells[3].equals(TCP_LISTENING))) {
          found.add(socket(cells[1].split(":")));
        }
      }
    }
    return found;
  }

  private static InetSocketAddress socket(String[] hex) throws UnknownHostException {
    ByteBuffer host = ByteBuffer.allocate(hex[0].length() / 2).order(ByteOrder.nativeOrder());
    for (int at = 0; at < hex[0].length(); at += 8) {
      host.putInt(Integer.parseUnsignedInt(hex[0], at, at + 8, 16));
    }
    return new InetSocketAddress(
        InetAddress.getByAddress(host.array()), Integer.parseInt(hex[1], 16));
  }

  private static boolean isFree(int port) {
    try {
      new ServerSocket(port, 1, InetAddress.getByName(HOST)).close();
      return true;
    } catch (IOException taken) {
      return false;
    }
  }
}

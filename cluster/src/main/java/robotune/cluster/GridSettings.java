package robotune.cluster;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.cache.configuration.FactoryBuilder;
import javax.net.ssl.SSLContext;
import org.apache.ignite.IgniteSystemProperties;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.logger.NullLogger;
import org.apache.ignite.logger.slf4j.Slf4jLogger;
import org.apache.ignite.spi.communication.tcp.TcpCommunicationSpi;
import org.apache.ignite.spi.discovery.tcp.TcpDiscoverySpi;
import org.apache.ignite.spi.discovery.tcp.ipfinder.vm.TcpDiscoveryVmIpFinder;

/** Ignite as a compute grid and nothing else: every default that listens or calls out is off. */
final class GridSettings {
  /** How long a member may be silent before it counts as gone. */
  static final int SILENCE_MILLIS = 10_000;

  private static final int JOIN_MILLIS = 30_000;
  private static final int RETRY_MILLIS = 250;
  private static final int NO_PORT = -1;
  private static final Map<String, String> SWITCHES =
      Map.of(
          IgniteSystemProperties.IGNITE_UPDATE_NOTIFIER, "false",
          IgniteSystemProperties.IGNITE_MBEANS_DISABLED, "true",
          IgniteSystemProperties.IGNITE_NO_SHUTDOWN_HOOK, "true",
          IgniteSystemProperties.IGNITE_DUMP_THREADS_ON_FAILURE, "false",
          IgniteSystemProperties.IGNITE_PERFORMANCE_SUGGESTIONS_DISABLED, "true",
          IgniteSystemProperties.IGNITE_NO_ASCII, "true",
          IgniteSystemProperties.IGNITE_QUIET, "false");

  private GridSettings() {}

  /** A server, which listens on two ports of one address. */
  static IgniteConfiguration node(
      InetSocketAddress listen,
      NodeInfo info,
      SSLContext tls,
      Supplier<List<InetSocketAddress>> peers) {
    IgniteConfiguration settings =
        common(listen.getAddress(), tls, listen.getPort() + Address.DATA_PORT_OFFSET);
    return Scheduling.onNode(settings, info.workers())
        .setUserAttributes(info.attributes())
        .setDiscoverySpi(discovery(peers).setLocalPort(listen.getPort()).setLocalPortRange(0));
  }

  /** A client, which listens nowhere. Once cut off it is replaced, not reconnected. */
  static IgniteConfiguration coordinator(
      InetAddress from, SSLContext tls, Supplier<List<InetSocketAddress>> nodes) {
    IgniteConfiguration settings = common(from, tls, NO_PORT);
    TcpDiscoverySpi discovery = discovery(nodes);
    discovery.setClientReconnectDisabled(true);
    return Scheduling.onCoordinator(settings).setClientMode(true).setDiscoverySpi(discovery);
  }

  private static IgniteConfiguration common(InetAddress host, SSLContext tls, int dataPort) {
    // Some of these are read once, as Ignite's classes load. They outrank the environment.
    SWITCHES.forEach(System::setProperty);
    // Without this one, Ignite pings each of the machine's addresses to choose among them.
    System.setProperty(IgniteSystemProperties.IGNITE_LOCAL_HOST, host.getHostAddress());
    TcpCommunicationSpi data = new TcpCommunicationSpi().setLocalPort(dataPort);
    data.setLocalPortRange(0).setSelectorsCount(1);
    data.setForceClientToServerConnections(dataPort == NO_PORT);
    return new IgniteConfiguration()
        .setLocalHost(host.getHostAddress())
        .setCommunicationSpi(data)
        .setSslContextFactory(new FactoryBuilder.SingletonFactory<>(tls))
        // REST, then thin clients, JDBC and ODBC.
        .setConnectorConfiguration(null)
        .setClientConnectorConfiguration(null)
        // By default a member shows the others its whole environment.
        .setIncludeProperties()
        .setPeerClassLoadingEnabled(false)
        .setGridLogger(
            System.getenv("ROBOTUNE_IGNITE_LOG") == null ? new NullLogger() : new Slf4jLogger())
        .setMetricsLogFrequency(0)
        .setFailureDetectionTimeout(SILENCE_MILLIS)
        .setClientFailureDetectionTimeout(SILENCE_MILLIS)
        .setStripedPoolSize(2);
  }

  /** Naming a finder is what turns multicast off. */
  private static TcpDiscoverySpi discovery(Supplier<List<InetSocketAddress>> addresses) {
    TcpDiscoverySpi discovery =
        new TcpDiscoverySpi()
            .setJoinTimeout(JOIN_MILLIS)
            .setReconnectDelay(RETRY_MILLIS)
            .setIpFinder(
                new TcpDiscoveryVmIpFinder() {
                  @Override
                  public synchronized Collection<InetSocketAddress> getRegisteredAddresses() {
                    return addresses.get();
                  }
                });
    // A node that loses the others goes on alone, as it may be the one that the run can reach.
    discovery.setConnectionRecoveryTimeout(0);
    return discovery;
  }
}

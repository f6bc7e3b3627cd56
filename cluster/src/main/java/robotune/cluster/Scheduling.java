package robotune.cluster;

import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.events.EventType;
import org.apache.ignite.spi.collision.jobstealing.JobStealingCollisionSpi;
import org.apache.ignite.spi.failover.jobstealing.JobStealingFailoverSpi;
import org.apache.ignite.spi.loadbalancing.adaptive.AdaptiveLoadBalancingSpi;

/**
 * How Ignite spreads jobs: its balancer favours short queues, a node with an idle worker steals
 * from another's queue, and the jobs of a node that goes fail over.
 */
final class Scheduling {
  /** Stealing goes by queue lengths, which Ignite shares this often. */
  private static final int METRICS_MILLIS = 250;

  /** A thief may not ask again until its last request has expired. */
  private static final int STEAL_REQUEST_MILLIS = 20;

  /** Each running job holds a thread, and others must take in jobs meanwhile. */
  private static final int SPARE_THREADS = 4;

  private Scheduling() {}

  static IgniteConfiguration onNode(IgniteConfiguration settings, int workers) {
    return common(settings)
        .setPublicThreadPoolSize(workers + SPARE_THREADS)
        .setCollisionSpi(
            new JobStealingCollisionSpi()
                .setActiveJobsThreshold(workers)
                .setMessageExpireTime(STEAL_REQUEST_MILLIS)
                // A node turns down a job that was once stolen from it.
                .setMaximumStealingAttempts(1))
        // Otherwise the battles of a run that has left go on for ten seconds.
        .setDistributedPropertiesDefaultValues(Map.of("computeJobWorkerInterruptTimeout", "0"));
  }

  static IgniteConfiguration onCoordinator(IgniteConfiguration settings) {
    JobLoad load = new JobLoad();
    return common(settings)
        .setLoadBalancingSpi(new AdaptiveLoadBalancingSpi().setLoadProbe(load))
        .setLocalEventListeners(Map.of(load, JobLoad.events()))
        // Without the last two, the balancer would keep something of every job.
        .setIncludeEventTypes(
            ArrayUtils.addAll(
                JobLoad.events(), EventType.EVT_TASK_FINISHED, EventType.EVT_TASK_FAILED));
  }

  private static IgniteConfiguration common(IgniteConfiguration settings) {
    return settings
        .setFailoverSpi(new JobStealingFailoverSpi())
        .setMetricsUpdateFrequency(METRICS_MILLIS);
  }
}

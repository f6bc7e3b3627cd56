package robotune.cluster;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.ignite.Ignite;
import org.apache.ignite.compute.ComputeJobFailoverException;
import org.apache.ignite.lang.IgniteCallable;
import org.apache.ignite.resources.IgniteInstanceResource;
import org.jspecify.annotations.Nullable;

/** The job that Ignite runs on nodes: a batch in, its answer out. */
final class BatchJob implements IgniteCallable<byte[]> {
  private static final long serialVersionUID = 1;

  private final byte[] packed;
  @IgniteInstanceResource private transient @Nullable Ignite ignite;

  BatchJob(NodeBatch batch) {
    packed = CompressedJson.pack(batch);
  }

  @Override
  public byte[] call() {
    NodeBatch batch = CompressedJson.unpack(packed, NodeBatch.class);
    Ignite node = Objects.requireNonNull(ignite);
    try {
      return CompressedJson.pack(
          BatchRunner.ofThisProcess()
              .fight(batch, key -> RobotJob.fetch(node, batch.coordinator(), key)));
    } catch (InterruptedException | CancellationException leaving) {
      throw new ComputeJobFailoverException(leaving.toString());
    }
  }
}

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

  private final byte[] parcel;
  @IgniteInstanceResource private transient @Nullable Ignite ignite;

  BatchJob(Batch batch) {
    parcel = Parcel.pack(batch);
  }

  @Override
  public byte[] call() {
    Batch batch = Parcel.unpack(parcel, Batch.class);
    Ignite node = Objects.requireNonNull(ignite);
    try {
      return Parcel.pack(
          Workshop.ofThisProcess()
              .fight(batch, key -> RobotJob.fetch(node, batch.coordinator(), key)));
    } catch (InterruptedException | CancellationException leaving) {
      throw new ComputeJobFailoverException(leaving.toString());
    }
  }
}

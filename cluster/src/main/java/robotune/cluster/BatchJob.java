package robotune.cluster;

import org.apache.ignite.lang.IgniteCallable;

/** The one job that Ignite runs on nodes: a batch in, its answer out. */
final class BatchJob implements IgniteCallable<byte[]> {
  private static final long serialVersionUID = 1;

  private final byte[] batch;

  BatchJob(byte[] batch) {
    this.batch = batch;
  }

  @Override
  public byte[] call() throws InterruptedException {
    return Parcel.pack(Workshop.ofThisProcess().fight(Parcel.unpack(batch, Batch.class)));
  }
}

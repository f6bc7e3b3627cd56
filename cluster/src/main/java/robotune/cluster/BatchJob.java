package robotune.cluster;

import org.apache.ignite.lang.IgniteCallable;
import robotune.battle.pool.Wire;

/** The one job that Ignite runs on nodes: a batch in, its answer out, both as the pool's JSON. */
final class BatchJob implements IgniteCallable<String> {
  private static final long serialVersionUID = 1;

  private final String batch;

  BatchJob(String batch) {
    this.batch = batch;
  }

  @Override
  public String call() throws InterruptedException {
    return Wire.write(Workshop.ofThisProcess().fight(Wire.read(batch, Batch.class)));
  }
}

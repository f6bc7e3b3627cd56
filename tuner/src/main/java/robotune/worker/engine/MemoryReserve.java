package robotune.worker.engine;

import org.jspecify.annotations.Nullable;

/** Leaves room to report a robot that has filled the heap. */
final class MemoryReserve {
  private static volatile byte @Nullable [] reserve;

  private MemoryReserve() {}

  static void setAside() {
    reserve = new byte[8 << 20];
  }

  static void spend() {
    reserve = null;
  }

  /** Anything in the JVM may have failed at that moment, so the worker is not used again. */
  static boolean isSpent() {
    return reserve == null;
  }
}

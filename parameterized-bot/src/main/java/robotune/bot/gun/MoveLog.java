package robotune.bot.gun;

/** An enemy's moves, a turn each, indexed by their last few so that a repeat is found at once. */
final class MoveLog {
  private static final int MOVES = 1 << 14;
  private static final int SLOT_BITS = 16;
  private static final long BASE = 0x9E3779B97F4A7C15L;

  private final float[] velocities = new float[MOVES];
  private final float[] turns = new float[MOVES];

  /** The hash of all moves up to each, from which that of any run of them follows. */
  private final long[] hashes = new long[MOVES];

  /** By the hash of a run, the move at which it last ended. */
  private final int[] lastEnds = new int[1 << SLOT_BITS];

  /**
   * The lengths of run that are indexed, halving from the longest, and BASE to the power of each.
   */
  private final int[] lengths;

  private final long[] powers;
  private int size = 1;
  private int match = -1;

  MoveLog(int longest) {
    lengths = new int[Integer.SIZE - Integer.numberOfLeadingZeros(longest)];
    powers = new long[lengths.length];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = longest >> i;
      powers[i] = 1;
      for (int move = 0; move < lengths[i]; move++) {
        powers[i] *= BASE;
      }
    }
  }

  void add(long symbol, double velocity, double turn) {
    int move = size++;
    velocities[move % MOVES] = (float) velocity;
    turns[move % MOVES] = (float) turn;
    hashes[move % MOVES] = hashes[(move - 1) % MOVES] * BASE + symbol * 2 + 1;
    match = -1;
    for (int i = 0; i < lengths.length; i++) {
      if (move >= lengths[i]) {
        long hash = hash(move, i);
        int slot = (int) ((hash * BASE) >>> (Long.SIZE - SLOT_BITS));
        int earlier = lastEnds[slot];
        boolean held = earlier >= lengths[i] && earlier - lengths[i] > move - MOVES;
        if (match < 0 && held && hash(earlier, i) == hash) {
          match = earlier;
        }
        lastEnds[slot] = move;
      }
    }
  }

  /** The latest earlier move that ended the longest repeat of the last few, or -1. */
  int match() {
    return match;
  }

  int size() {
    return size;
  }

  double velocity(int move) {
    return velocities[move % MOVES];
  }

  double turn(int move) {
    return turns[move % MOVES];
  }

  private long hash(int end, int run) {
    return hashes[end % MOVES] - hashes[(end - lengths[run]) % MOVES] * powers[run];
  }
}

package robotune.search;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Proposes genomes and is told their scores. It knows nothing of battles or files. */
public interface Optimiser {
  /**
   * The next generation, of at most so many distinct genomes.
   *
   * @param length of the trials that it will get
   * @param progress from 0 at the first generation to 1 at the last
   */
  List<Genome> ask(int size, int length, double progress);

  /** Replaces what was told before of this genome at this length. */
  void tell(Genome genome, Fitness fitness);

  /** The genome is unusable, and is not proposed again. */
  void drop(Genome genome);

  /** Best first, by all that has been told, which must be something. */
  List<Genome> rank(List<Genome> genomes, int length);

  /** About so many candidates for the title, best first, each as it would be exported. */
  List<Genome> finalists(int count, int length);

  /** A relative with an id of its own, which takes no part in the search. */
  Genome variant(Genome of, Map<String, String> changes);

  /** The ids of the genomes that it may still propose or rank. */
  Set<Integer> remembered();

  /** All that it needs to go on exactly as it would have. */
  JsonObject save();
}

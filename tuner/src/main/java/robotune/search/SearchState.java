package robotune.search;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.ArrayList;
import java.util.List;
import robotune.io.InputException;

/**
 * All that a run needs to go on exactly as it would have. Checkpoints hold it as JSON, so the field
 * names here and in the classes that it holds are part of the run folder's format.
 */
final class SearchState {
  private static final Gson JSON = new Gson();

  Limits limits;
  int generation;
  long rounds;
  double seconds;

  /** Rounds a second in the latest generation. Only a time limit looks at it. */
  double speed;

  /** Where the run last finished, and so where an extension began. */
  long roundsBefore;

  double secondsBefore;
  boolean finished;
  int nextId;
  final List<Genome> genomes = new ArrayList<>();
  List<Integer> population = List.of();

  /** Whether any genome has thrown in an event handler. */
  boolean handlersThrow;

  /** Whether the start config has, which shows that the values are not to blame. */
  boolean startThrows;

  SearchState(Limits limits) {
    this.limits = limits;
  }

  static SearchState parse(String text) {
    try {
      return JSON.fromJson(text, SearchState.class);
    } catch (JsonParseException e) {
      throw new InputException(
          "Cannot resume: the run's newest file in checkpoints/ is damaged. Delete that file to go"
              + " on from the one before it.",
          e);
    }
  }

  String text() {
    return JSON.toJson(this);
  }
}

package robotune.search;

/** Hears how a run is getting on. */
public interface Progress {

  /** The total of a run with a time limit is an estimate, and changes. */
  void fought(long rounds, long total);

  /** A few words on where the run stands, such as the generation and the best score. */
  void status(String status);

  /** The run folder has new rows. */
  void saved();
}

package robotune.battle.pool;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Logs what workers have to say, each line once, as every worker would say the same. */
public final class Notices implements Consumer<String> {
  private final Set<String> given = ConcurrentHashMap.newKeySet();

  @Override
  public void accept(String line) {
    if (given.add(line)) {
      LoggerFactory.getLogger(Notices.class).info(line);
    }
  }
}

package robotune.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SearchStateTest {
  /** Gson would pass over a field that was renamed, and the run would go on from a zero. */
  @Test
  void keepsAllThatACheckpointOfFormat1Holds() throws IOException {
    String stored = Files.readAllLines(Path.of("../runs/example/checkpoints/10.txt")).get(1);

    assertHolds(
        JsonParser.parseString(SearchState.parse(stored).text()),
        JsonParser.parseString(stored),
        "state");
  }

  private static void assertHolds(JsonElement kept, JsonElement stored, String path) {
    assertThat(kept).as(path).isNotNull();
    if (stored.isJsonObject()) {
      stored
          .getAsJsonObject()
          .asMap()
          .forEach(
              (key, value) ->
                  assertHolds(kept.getAsJsonObject().get(key), value, path + "." + key));
    } else if (stored.isJsonArray()) {
      for (int i = 0; i < stored.getAsJsonArray().size(); i++) {
        assertHolds(kept.getAsJsonArray().get(i), stored.getAsJsonArray().get(i), path + "." + i);
      }
    } else {
      assertThat(kept).as(path).isEqualTo(stored);
    }
  }
}

package robotune.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static robotune.robot.RobotFolders.find;
import static robotune.robot.RobotFolders.source;
import static robotune.robot.RobotFolders.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which symbolic links bring a file into a robot, and so into its runs and exports. */
@DisabledOnOs(OS.WINDOWS)
class LinksTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "src/my/Bot.data/notes, private/diary",
    "src/my/Bot.data, private",
    "src/my/Bot.properties, private/diary",
    "src/main/resources/my, private",
    "src/my/Bot.data/notes, bot/.git/config",
    "src/my/Gun.java, private/diary"
  })
  void aLinkOutOfTheProjectIsRefused(String link, String target) throws IOException {
    Path project = folder.resolve("bot");
    source(project.resolve("src"), "Gun gun;");
    write(project.resolve("src/my/Gun.java"), "package my; class Gun {}");
    write(folder.resolve("private/diary"), "package my; class Gun {}");
    write(folder.resolve("private/Bot.properties"), "");
    write(project.resolve(".git/config"), "");
    link(project.resolve(link), folder.resolve(target));
    assertThatThrownBy(() -> find(project, "my.Bot")).hasMessageContaining("is a link to");
  }

  @Test
  void linksToAPackageASourceOrTheProjectsOwnFilesAreFollowed() throws IOException {
    Path work = source(folder.resolve("work"), "Gun gun;");
    write(work.resolve("my/Bot.data/notes"), "");
    link(
        work.resolve("my/Gun.java"), write(folder.resolve("Gun.java"), "package my; class Gun {}"));
    link(work.resolve("my/Bot.data/table"), write(folder.resolve("robots/table"), ""));
    link(folder.resolve("robots/my"), work.resolve("my"));
    assertThat(find(folder.resolve("robots"), "my.Bot").files())
        .containsKeys("my/Bot.data/notes", "my/Bot.data/table", "my/Gun.java");
  }

  private static void link(Path link, Path target) throws IOException {
    Files.createDirectories(link.getParent());
    Files.deleteIfExists(link);
    Files.createSymbolicLink(link, target);
  }
}

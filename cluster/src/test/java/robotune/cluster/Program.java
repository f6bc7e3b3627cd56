package robotune.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.WorkerPool;

/** A real {@code robotune} process, and what it has printed. */
final class Program implements AutoCloseable {
  private final Process process;
  private final Transcript transcript = new Transcript();

  Program(List<String> launcher, Object... words) throws IOException {
    List<String> command = new ArrayList<>(launcher);
    Stream.of(words).map(Object::toString).forEach(command::add);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    WorkerPool.daemon(
        "transcript",
        () -> {
          try {
            process.inputReader(UTF_8).lines().forEach(transcript::add);
          } catch (UncheckedIOException closed) {
            transcript.add(closed.toString());
          }
          transcript.end();
        });
  }

  /** Starts Robotune from the tests' class path, with these folders in front of it. */
  static List<String> launcher(Path temp, Path... first) {
    Stream<String> classPath =
        Stream.concat(
            Stream.of(first).map(Path::toString), Stream.of(System.getProperty("java.class.path")));
    return List.of(
        Jdk.current().java().toString(),
        "@src/main/launcher/jvm.options",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Djava.io.tmpdir=" + temp,
        "-cp",
        String.join(File.pathSeparator, classPath.toList()),
        "robotune.cli.Main");
  }

  static Program node(List<String> launcher, Path folder, String address, String... options)
      throws IOException {
    List<Object> words =
        new ArrayList<>(List.of("cluster", "node", folder, "--listen", address, "--workers", 1));
    words.addAll(List.of(options));
    return new Program(launcher, words.toArray());
  }

  Transcript output() {
    return transcript;
  }

  long pid() {
    return process.pid();
  }

  /** Of this process alone, without its workers. */
  Duration processorTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  int exitStatus() throws InterruptedException {
    transcript.awaitEnd();
    return process.waitFor();
  }

  /** As a power cut would: no goodbye to the cluster. */
  void kill() throws InterruptedException {
    process.toHandle().destroyForcibly();
    process.waitFor();
  }

  /** As Ctrl-C would. */
  void stop() throws InterruptedException {
    process.toHandle().destroy();
    if (!process.waitFor(Transcript.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
      kill();
      throw new AssertionError("It did not stop:\n" + transcript);
    }
  }

  @Override
  public void close() throws InterruptedException {
    stop();
  }
}

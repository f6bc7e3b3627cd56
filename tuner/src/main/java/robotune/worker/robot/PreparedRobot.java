package robotune.worker.robot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import robotune.battle.RobotJar;
import robotune.bytecode.Classes;
import robotune.bytecode.FieldValues;
import robotune.io.InputException;
import robotune.robot.Descriptor;
import robotune.worker.confine.Confinement;

/** A robot's classes, rewritten once to be confined, repeatable, and open to tuned values. */
public final class PreparedRobot {
  private final RobotJar robot;
  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final @Nullable String threadUse;
  private final boolean usesFiles;
  private final @Nullable List<StaticReset.Holder> staticHolders;

  /**
   * @param reusable whether to let the loaded classes serve many battles, if that can be exact
   * @throws RobotRefusal if the classes are damaged or forbidden
   */
  public PreparedRobot(
      RobotJar robot, Set<String> tunedFields, boolean countsLoops, boolean reusable) {
    this.robot = robot;
    RobotClasses classes = new RobotClasses(robot);
    Hierarchy hierarchy = classes.hierarchy();
    classes.all().forEach(type -> MethodReferences.expand(type, hierarchy));
    Uses uses = new Uses(classes);
    threadUse = uses.threads();
    usesFiles = uses.files();
    if (uses.objectInput()) {
      classes.all().forEach(type -> SerialVersions.pin(type, hierarchy));
    }
    Finalizers.disarm(classes);
    classes.all().forEach(Seeding::replaceClockSeeds);
    if (!robot.trusted()) {
      Confinement.apply(classes);
    }
    Seeding.apply(classes);
    if (countsLoops) {
      LoopCounting.apply(classes.all());
    }
    classes.all().forEach(type -> IdentityHashes.fix(type, classes));
    classes
        .all()
        .forEach(type -> FieldValues.apply(type, tunedFields, RobotSupport::fieldValueCode));
    // Only confinement's filter tells when deserialisation initialises a class.
    boolean isTraceable = !uses.hiddenStatics() && !(robot.trusted() && uses.objectInput());
    staticHolders = reusable && isTraceable ? StaticReset.apply(classes) : null;
    classes.all().forEach(IdentityHashes::fixConstants);
    classes.all().forEach(this::keep);
  }

  public RobotJar robot() {
    return robot;
  }

  /** The call that ties the robot to real threads, if it has one. */
  public @Nullable String threadUse() {
    return threadUse;
  }

  public boolean usesFiles() {
    return usesFiles;
  }

  /** The version of Robocode that packaged it, which decides what a missing data file gives. */
  public String robocodeVersion() {
    try {
      return Descriptor.read(robot.className(), robot.files()).getProperty("robocode.version", "");
    } catch (InputException damaged) {
      throw new RobotRefusal("cannot be loaded: " + damaged.getMessage());
    }
  }

  Set<String> classNames() {
    return classFiles.keySet();
  }

  byte @Nullable [] classFile(String binaryName) {
    return classFiles.get(binaryName);
  }

  /** Null if only a new class loader gives fresh statics. */
  @Nullable List<StaticReset.Holder> staticHolders() {
    return staticHolders;
  }

  private void keep(ClassNode type) {
    try {
      classFiles.put(Hierarchy.binaryName(type.name), Classes.write(type));
    } catch (RuntimeException unwritable) {
      throw new RobotRefusal("has a class that cannot be rewritten: " + unwritable);
    }
  }
}

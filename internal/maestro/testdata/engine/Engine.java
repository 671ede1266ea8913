import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import kotlin.coroutines.EmptyCoroutineContext;
import kotlinx.coroutines.BuildersKt;
import maestro.*;
import maestro.js.JsEngine;
import maestro.orchestra.*;
import maestro.orchestra.util.Env;
import maestro.orchestra.yaml.YamlCommandReader;

/**
 * A command line for Maestro's engine, since Maestro's own is not on Maven Central.
 *
 * <pre>
 * test --test-output-dir DIR FLOW...   runs flows in headless Chromium
 * check-syntax FLOW...                 parses flows
 * evaluate FLOW SCREEN.json ...        prints what each flow types, and which texts its selectors match
 * </pre>
 */
public class Engine {
  static final ObjectMapper JSON = new ObjectMapper();

  public static void main(String[] arguments) throws Exception {
    List<Path> files = new ArrayList<>();
    Path output = null;
    for (int i = 1; i < arguments.length; i++) {
      switch (arguments[i]) {
        case "--test-output-dir" -> output = Path.of(arguments[++i]);
        case "--debug-output" -> i++;
        case "--headless" -> {}
        default -> files.add(Path.of(arguments[i]));
      }
    }
    switch (arguments[0]) {
      case "test" -> System.exit(test(files, output) ? 0 : 1);
      case "check-syntax" -> files.forEach(flow -> System.out.println("OK " + read(flow).size()));
      case "evaluate" -> evaluate(files);
      default -> throw new IllegalArgumentException(arguments[0]);
    }
    System.exit(0);
  }

  static List<MaestroCommand> read(Path flow) {
    return YamlCommandReader.INSTANCE.readCommands(flow);
  }

  static Map<String, String> variables() {
    return Env.INSTANCE.withInjectedShellEnvVars(Map.of());
  }

  static boolean test(List<Path> flows, Path output) throws Exception {
    boolean passed = true;
    try (Maestro browser = Maestro.Companion.web(false, true, null)) {
      for (Path flow : flows) {
        Path folder = Files.createDirectories(output.resolve("run").resolve(flow.getFileName().toString().replace(".yaml", "")));
        Orchestra orchestra = orchestra(browser, folder);
        List<MaestroCommand> commands = Env.INSTANCE.withEnv(read(flow), variables());
        try {
          Orchestra.FlowResult result = BuildersKt.runBlocking(EmptyCoroutineContext.INSTANCE, (scope, next) -> orchestra.runFlow(commands, next));
          passed &= result.getSuccess();
        } catch (Exception failure) {
          System.out.println("[Failed] " + flow.getFileName() + " (" + failure.getMessage() + ")");
          passed = false;
        }
      }
    }
    return passed;
  }

  /** Kotlin's default arguments are behind a synthetic constructor, whose mask says which are left out. */
  static Orchestra orchestra(Maestro browser, Path artifacts) throws Exception {
    Constructor<?> make = Arrays.stream(Orchestra.class.getConstructors()).filter(Constructor::isSynthetic).findFirst().orElseThrow();
    Object[] values = new Object[make.getParameterCount()];
    values[0] = browser;
    values[1] = artifacts;
    values[2] = false;
    values[4] = values[5] = 0L;
    values[values.length - 2] = ~0b11;
    return (Orchestra) make.newInstance(values);
  }

  static void evaluate(List<Path> files) throws Exception {
    JsEngine scripts = orchestraScripts();
    variables().forEach(scripts::putEnv);
    List<Object> results = new ArrayList<>();
    for (int i = 0; i < files.size(); i += 2) {
      List<Object> found = new ArrayList<>();
      collect(read(files.get(i)), scripts, JSON.readValue(files.get(i + 1).toFile(), String[].class), found);
      results.add(found);
    }
    System.out.write(JSON.writeValueAsBytes(results));
    System.out.flush();
  }

  static JsEngine orchestraScripts() throws Exception {
    Constructor<?> make = maestro.js.GraalJsEngine.class.getConstructor();
    return (JsEngine) make.newInstance();
  }

  static void collect(List<MaestroCommand> commands, JsEngine scripts, String[] screen, List<Object> found) {
    for (MaestroCommand written : commands) {
      MaestroCommand command = written.evaluateScripts(scripts);
      if (command.getRunFlowCommand() != null) {
        collect(command.getRunFlowCommand().getCommands(), scripts, screen, found);
      } else if (command.getInputTextCommand() != null) {
        found.add(Map.of("typed", command.getInputTextCommand().getText()));
      } else if (command.getTapOnElement() != null) {
        found.add(matches(command.getTapOnElement().getSelector(), screen));
      } else if (command.getAssertConditionCommand() != null) {
        Condition condition = command.getAssertConditionCommand().getCondition();
        ElementSelector selector = condition.getVisible() != null ? condition.getVisible() : condition.getNotVisible();
        if (selector != null) {
          found.add(matches(selector, screen));
        }
      }
    }
  }

  /** An invalid pattern throws here. In a run Maestro would take it literally, and an absence would pass. */
  static Object matches(ElementSelector selector, String[] screen) {
    kotlin.text.Regex pattern = new kotlin.text.Regex(selector.getTextRegex(), Orchestra.Companion.getREGEX_OPTIONS());
    return Map.of("matches", Arrays.stream(screen).map(pattern::matches).toList());
  }
}

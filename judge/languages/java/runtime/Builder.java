import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory, and checks their fit. program/hosted.h describes the messages. */
final class Builder {
    private static final int MAX_LINE = 200;

    // Joining strings the old way spares each case some tens of milliseconds of linking.
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-Xmaxerrs", "5", "-XDstringConcat=inline");

    // A class of the file's own hides one that is imported on demand.
    private static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        + "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
        + "import java.util.concurrent.locks.*; import java.text.DecimalFormat; "
        + "import java.io.BufferedReader; import java.io.IOException; "
        + "import java.io.InputStreamReader; import java.io.PrintWriter; "
        + "import javafx.util.*; import prelude.Api.*; import prelude.Records.*; ";
    private static final Pattern PACKAGE =
        Pattern.compile("(?:\\s|//.*+|/\\*(?s:.*?)\\*/)*+package\\b[^;]*;");

    // In a class file, the signs of code that can change the whole virtual machine.
    private static final Pattern CHANGES_MACHINE = Pattern.compile(
        "set(Default|Propert|Security|Accessible)|getProperties|clearProperty|addShutdownHook|sun/misc/"
        + "|java/(security|net|util/logging|util/prefs)/");

    // In an error's code or message, the signs of what came between Java 11 and LeetCode's 21.
    private static final int SITE_VERSION = 21;
    private static final Pattern NEEDS_NEWER = Pattern.compile(
        "feature\\.not\\.supported|preview\\.feature|symbol: +(class record|method "
        + "((get|add|remove)(First|Last)|(first|last)Entry|newHash(Map|Set)"
        + "|reversed|toList|clamp|ceilDiv|repeat)\\()");

    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    private final Program program;
    private final String text;
    private final String imports;
    private final int importsAt;
    private final StringBuilder messages = new StringBuilder();

    private Builder(Program program, String text) {
        this.program = program;
        this.text = text;
        Matcher declaration = PACKAGE.matcher(text);
        imports = program.has("prelude") ? IMPORTS : "";
        importsAt = declaration.lookingAt() ? declaration.end() : 0;
    }

    public static void main(String[] arguments) throws IOException {
        Link link = new Link();
        JavaFileManager files = COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);
        while (true) {
            link.reply(false, 0, 0);
            String[] words = (String[]) new Input(link.awaitCase()).read(String[].class);
            Program program = new Program(Arrays.copyOfRange(words, 1, words.length));
            Builder builder = new Builder(program, words[0]);
            boolean built = builder.compiles(files) && builder.fits();
            link.giveResult(builder.messages.toString(), built ? program.toBytes() : "", "");
        }
    }

    private boolean compiles(JavaFileManager files) throws IOException {
        boolean needsNewer = false;
        for (Diagnostic<?> error : errors(keeper(files, program.classes), null, OPTIONS)) {
            report(error);
            needsNewer |= NEEDS_NEWER.matcher(error.getCode() + error.getMessage(Locale.ROOT)).find();
        }
        int version = Runtime.version().feature();
        if (needsNewer && program.has("prelude") && version < SITE_VERSION) {
            messages.append("hint: this may need JDK " + SITE_VERSION + ", not " + version)
                .append("; name one in JAVA_HOME\n");
        }
        for (byte[] bytes : program.classes.values()) {
            if (CHANGES_MACHINE.matcher(new String(bytes, ISO_8859_1)).find()) {
                program.add("changes-machine");
            }
        }
        return messages.length() == 0;
    }

    private boolean fits() throws IOException {
        Fit fit = new Fit(program);
        if (!fit.misfit.isEmpty()) {
            say(": " + fit.misfit);
            messages.append("expected: public class " + program.className + " { " + fit.expected + " }\n");
            return false;
        }
        if (program.role.equals("solution") && !fit.objection.isEmpty()) {
            say(": note: cannot be submitted: " + fit.objection);
        }
        if (program.has("submission") && program.has("prelude")) {
            objectToOwnCopies();
        } else if (program.has("submission")) {
            noteOldCompilersError();
        }
        return true;
    }

    /** The site passes objects of its own classes, which no class of the same name can stand for. */
    private void objectToOwnCopies() {
        program.heads.stream()
            .flatMap(head -> Arrays.stream(head.declaration.split("\\W+")))
            .filter(name -> program.classes.containsKey(name) && !name.equals(program.className))
            .findFirst()
            .ifPresent(name -> say(": note: cannot be submitted: the site defines " + name
                + " itself; put yours between // BEGIN CUT HERE and // END CUT HERE"));
    }

    /** No objection: the judge that the file is now meant for may well be newer. */
    private void noteOldCompilersError() throws IOException {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of("--release", "11"));
        JavaFileManager files = COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);
        errors(keeper(files, new TreeMap<>()), program.className, options).stream().findFirst().ifPresent(
            error -> say(":" + error.getLineNumber() + ": note: TopCoder ran javac 11 on " + program.className
                + ".java, which would refuse this: " + briefly(error)));
    }

    /** "cannot find symbol" alone would not show that the symbol is `record`. */
    private static String briefly(Diagnostic<?> error) {
        return error.getMessage(Locale.ROOT).replaceFirst("\n +symbol: +", ": ").split("\n")[0];
    }

    private void say(String afterPath) {
        messages.append(program.path).append(afterPath).append('\n');
    }

    private List<Diagnostic<?>> errors(JavaFileManager files, String fileName, List<String> options)
            throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<JavaFileObject> sources =
            imports.isEmpty() ? List.of(source(fileName)) : List.of(source(fileName), records());
        boolean compiled = COMPILER.getTask(null, files, found, options, null, sources).call();
        List<Diagnostic<?>> errors = new ArrayList<>(found.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        if (!compiled && errors.isEmpty()) {
            throw new IOException("javac failed without an error");
        }
        return errors;
    }

    private void report(Diagnostic<?> error) {
        String message = ": error: " + error.getMessage(Locale.ROOT);
        if (error.getPosition() == Diagnostic.NOPOS) {
            say(message);
            return;
        }
        int at = (int) error.getPosition();
        at = Math.min(at < importsAt ? at : Math.max(at - imports.length(), importsAt), text.length() - 1);
        int start = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
        String line = text.substring(start).lines().findFirst().orElse("");
        say(":" + error.getLineNumber() + ":" + (at - start + 1) + message);
        if (!line.isBlank() && line.length() <= MAX_LINE) {
            messages.append("    " + line.replace('\t', ' ') + "\n    " + " ".repeat(at - start) + "^\n");
        }
    }

    /** With no name of its own, it answers to that of any public class. */
    private JavaFileObject source(String fileName) {
        return new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text.substring(0, importsAt) + imports + text.substring(importsAt);
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return fileName == null ? !name.endsWith("-info") : name.equals(fileName);
            }
        };
    }

    /** The classes of nodes that the text names, but for those that Api has. */
    private JavaFileObject records() {
        return new SimpleJavaFileObject(URI.create("string:///Records.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                String source = "package prelude; import java.util.*; public class Records {\n";
                for (String line : program.nodes) {
                    boolean isWanted = text.contains(line.split(" ")[0]) && !line.contains(" tckit_");
                    source += isWanted ? Nodes.recordSource(line) : "";
                }
                return source + "}\n";
            }
        };
    }

    /** Puts the classes in the map instead of in files, and of the harness shows only the prelude. */
    private JavaFileManager keeper(JavaFileManager files, Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return classFile(name, classes);
            }

            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
                    throws IOException {
                boolean isHidden =
                    location == StandardLocation.CLASS_PATH && (name.isEmpty() || imports.isEmpty());
                return isHidden ? List.of() : super.list(location, name, kinds, recurse);
            }
        };
    }

    private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
        return new SimpleJavaFileObject(URI.create("string:///Solution.class"), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, toByteArray());
                    }
                };
            }
        };
    }
}

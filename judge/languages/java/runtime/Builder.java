import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory, and checks their fit. program/host_toolchain.h describes the messages. */
final class Builder {
    private static final int MAX_LINE = 200;

    // Joining strings the old way spares each case some tens of milliseconds of linking.
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-Xmaxerrs", "5", "-XDstringConcat=inline");

    private final Program program;
    private final String text;
    private final StringBuilder messages = new StringBuilder();

    private Builder(Program program, String text) {
        this.program = program;
        this.text = text;
    }

    public static void main(String[] arguments) throws IOException {
        Link link = new Link();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        while (true) {
            String[] words = (String[]) Wire.read(link.request(), String[].class);
            Program program = new Program(words[1], words[3], words[4], words[5], words[6]);
            Builder builder = new Builder(program, words[0]);
            boolean built = builder.compile(compiler, files) && builder.fits(words[2], words[7]);
            link.reply(new long[] {0}, builder.messages.toString(), built ? program.toBytes() : "");
        }
    }

    private boolean fits(String role, String declaration) {
        Fit fit = new Fit(program);
        if (!fit.misfit.isEmpty()) {
            say(": " + fit.misfit);
            messages.append("expected: public class " + program.className + " { " + declaration + " }\n");
        } else if (role.equals("solution") && !fit.objection.isEmpty()) {
            say(": note: cannot be submitted: " + fit.objection);
        }
        return fit.misfit.isEmpty();
    }

    private void say(String afterPath) {
        messages.append(program.path).append(afterPath).append('\n');
    }

    private boolean compile(JavaCompiler compiler, JavaFileManager files) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<JavaFileObject> sources = List.of(source());
        boolean compiled = compiler.getTask(null, keeper(files), found, OPTIONS, null, sources).call();
        for (Diagnostic<?> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                report(diagnostic);
            }
        }
        if (!compiled && messages.length() == 0) {
            throw new IOException("javac failed without an error");
        }
        return compiled;
    }

    private void report(Diagnostic<?> error) {
        String message = ": error: " + error.getMessage(Locale.ROOT);
        if (error.getPosition() == Diagnostic.NOPOS) {
            say(message);
            return;
        }
        int at = (int) Math.min(error.getPosition(), text.length() - 1);
        int start = text.lastIndexOf('\n', at - 1) + 1;
        String line = text.substring(start, text.indexOf('\n', at));
        say(":" + error.getLineNumber() + ":" + (at - start + 1) + message);
        if (!line.isBlank() && line.length() <= MAX_LINE) {
            messages.append("    " + line.replace('\t', ' ') + "\n    " + " ".repeat(at - start) + "^\n");
        }
    }

    /** It answers to the name of any public class. */
    private JavaFileObject source() {
        return new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    /** Puts the classes in the program instead of in files. */
    private JavaFileManager keeper(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return classFile(name);
            }
        };
    }

    private JavaFileObject classFile(String name) {
        return new SimpleJavaFileObject(URI.create("string:///Solution.class"), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        program.classes.put(name, toByteArray());
                    }
                };
            }
        };
    }
}

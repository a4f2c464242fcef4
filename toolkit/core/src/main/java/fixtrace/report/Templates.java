package fixtrace.report;

import static com.google.common.base.Preconditions.checkArgument;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.MissingWrapper;
import com.github.mustachejava.reflect.ReflectionObjectHandler;
import com.github.mustachejava.util.Wrapper;
import com.google.common.html.HtmlEscapers;
import fixtrace.io.Resource;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.Uncheck;

/** The Mustache templates in {@code templates/}. Every value is escaped, unless a template asks otherwise by three braces. */
public final class Templates {
    public static final Templates HTML = new Templates(".html", HtmlEscapers.htmlEscaper()::escape);

    /** Jupyter takes what lies between two dollar signs for a formula, unless a tag lies between them too. So this is not for attributes. */
    public static final Templates NOTEBOOK = new Templates(
            ".html", text -> HtmlEscapers.htmlEscaper().escape(text).replace("$", "<span>$</span>"));

    /** GitHub-flavoured. */
    static final Templates MARKDOWN =
            new Templates(".md", text -> text.replaceAll("\\p{Cc}", " ").replaceAll("[\\\\`*_<>|&\\[\\]~$]", "\\\\$0"));

    private final String extension;
    private final DefaultMustacheFactory factory;

    private Templates(String extension, UnaryOperator<String> escape) {
        this.extension = extension;
        this.factory =
                new DefaultMustacheFactory(
                        name -> new StringReader(Resource.text(Templates.class, "templates/" + name))) {
                    @Override
                    public void encode(String text, Writer out) {
                        Uncheck.run(() -> out.write(escape.apply(text)));
                    }
                };
        factory.setObjectHandler(new ReflectionObjectHandler() {
            @Override
            public Wrapper find(String name, List<Object> scopes) {
                Wrapper found = super.find(name, scopes);
                checkArgument(!(found instanceof MissingWrapper), "A template uses %s, which has no value.", name);
                return found;
            }
        });
    }

    /** Fills a template from a map or a record. A name that neither the values nor their parts have is an error. */
    public String fill(String template, Object values) {
        return factory.compile(template + extension)
                .execute(new StringWriter(), values)
                .toString();
    }

    /** A line of a diff, for the template {@code diff}. */
    public record DiffLine(String text, boolean added, boolean removed, boolean heading) {
        public static DiffLine of(String text) {
            return new DiffLine(text, text.startsWith("+"), text.startsWith("-"), !text.matches("(?s)[-+ ].*"));
        }
    }
}

package fixtrace.report;

import static com.google.common.base.Preconditions.checkArgument;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import com.github.mustachejava.reflect.MissingWrapper;
import com.github.mustachejava.reflect.ReflectionObjectHandler;
import com.github.mustachejava.util.Wrapper;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import fixtrace.io.Resource;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** Fills the Mustache templates in {@code templates/}. Every value is escaped, unless a template asks otherwise by three braces. */
public final class Html {
    private static final MustacheFactory PAGES = new Templates("$");

    /** Jupyter would take what lies between two dollar signs for a formula, unless a tag lies between them too. */
    private static final MustacheFactory NOTEBOOK = new Templates("<span>$</span>");

    private Html() {}

    /** Fills a template. A name that neither the values nor their parts have is an error. */
    public static String of(String template, Map<String, ?> values) {
        return fill(PAGES, template, values);
    }

    /** The same for a notebook. The template must put no text into an attribute. */
    public static String inNotebook(String template, Map<String, ?> values) {
        return fill(NOTEBOOK, template, values);
    }

    private static String fill(MustacheFactory templates, String name, Map<String, ?> values) {
        return templates
                .compile(name + ".html")
                .execute(new StringWriter(), values)
                .toString();
    }

    /** For the template {@code diff}: each line with its role. */
    public static List<Map<String, ?>> diff(List<String> lines) {
        return Lists.transform(
                lines,
                line -> Map.of(
                        "text",
                        line,
                        "added",
                        line.startsWith("+"),
                        "removed",
                        line.startsWith("-"),
                        "heading",
                        !line.matches("(?s)[-+ ].*")));
    }

    private static final class Templates extends DefaultMustacheFactory {
        private final String dollar;

        Templates(String dollar) {
            super(name -> new StringReader(Resource.text(Html.class, "templates/" + name)));
            this.dollar = dollar;
            setObjectHandler(new ReflectionObjectHandler() {
                @Override
                public Wrapper find(String name, List<Object> scopes) {
                    Wrapper found = super.find(name, scopes);
                    checkArgument(!(found instanceof MissingWrapper), "A template uses %s, which has no value.", name);
                    return found;
                }
            });
        }

        @Override
        public void encode(String text, Writer out) {
            Uncheck.run(() -> out.write(HtmlEscapers.htmlEscaper().escape(text).replace("$", dollar)));
        }
    }
}

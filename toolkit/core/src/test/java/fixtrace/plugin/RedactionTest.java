package fixtrace.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://ada:secret@host/a.git            | https://host/a.git
            HTTPS://token@host/a                     | HTTPS://host/a
            jira:https://ada@x.org:p@ss@host/browse  | jira:https://host/browse
            https://host/a.git?private_token=x-1     | https://host/a.git
            https://ada:se/cret@host/a               | https://host/a
            https://host/a?private-token=x&sig=y     | https://host/a
            https://host/a?access_key=x              | https://host/a
            https://host/@scope/name and ada@x.org   | https://host/@scope/name and ada@x.org
            There is no folder HOME.                 | There is no folder ~.
            {file=HOME/a.csv, at=file://HOME/b}      | {file=~/a.csv, at=file://~/b}
            HOME2/a HOME.old/a /mntHOME/a .HOME/a    | HOME2/a HOME.old/a /mntHOME/a .HOME/a
            """)
    void onlyCredentialsAndTheHomeFolderGo(String text, String redacted) {
        String home = Redaction.HOME.toString();
        assertThat(Redaction.of(text.replace("HOME", home))).isEqualTo(redacted.replace("HOME", home));
    }

    @Test
    void aRedactedPathIsFoundAgain() {
        var file = Redaction.HOME.resolve("data/labels.csv");
        assertThat(Value.of(Redaction.of(file.toString())).path()).isEqualTo(file);
        assertThat(Redaction.expanded("~$labels.csv")).isEqualTo("~$labels.csv");
    }
}

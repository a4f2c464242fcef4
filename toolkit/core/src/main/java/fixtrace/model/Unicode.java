package fixtrace.model;

import java.text.Normalizer;

/** An accented letter can be written as one character or as two. Commits and issues hold it as one, wherever they came from. */
final class Unicode {
    private Unicode() {}

    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}

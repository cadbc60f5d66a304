package animalcule.render;

import animalcule.core.Numbers;
import animalcule.core.Palette;
import animalcule.core.Rgb;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Locale;
import java.util.Map;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;

/** The one look of all charts. */
final class ChartTheme {
    static final int WIDTH = 760;
    static final int HEIGHT = 400;
    static final int DIGITS = 9;

    /** Okabe and Ito's palette, which suits every color vision. */
    private static final int[] SERIES = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x333333, 0xb8a900
    };

    /** A series named after a color would mislead in any other. */
    private static final Map<String, Integer> NAMED =
            Map.of("green", 0x009e73, "brown", 0x8c5a2b, "blue", 0x0072b2, "yellow", 0xe0b400, "magenta", 0xd03fb8);

    static final int COLORS = SERIES.length;
    static final Color INK = new Color(0x24292f);
    private static final Color RULE = new Color(0xe3e6ea);

    private ChartTheme() {}

    static Color color(String series, int index) {
        return new Color(Palette.named(series.replaceFirst("^species ", ""))
                .map(rgb -> Rgb.mix(rgb, 0, 0.15))
                .orElse(NAMED.getOrDefault(series, SERIES[index % SERIES.length])));
    }

    /** A column's name as a label. */
    static String label(String column) {
        return column.isBlank() ? "unnamed" : column.replace('_', ' ');
    }

    static String number(double value) {
        return Numbers.rounded(value, DIGITS);
    }

    /** A color for text on that background. */
    static int inkOn(int background) {
        return Rgb.isLight(background) ? INK.getRGB() & 0xffffff : 0xe6edf3;
    }

    static void setBackground(AxesChartStyler style, int background) {
        Color paper = new Color(background);
        Color ink = new Color(inkOn(background));
        style.setChartBackgroundColor(paper);
        style.setPlotBackgroundColor(paper);
        style.setLegendBackgroundColor(paper);
        style.setLegendBorderColor(paper);
        style.setChartFontColor(ink);
        style.setAxisTickLabelsColor(ink);
        style.setPlotGridLinesColor(new Color(Rgb.mix(background, inkOn(background), 0.125)));
    }

    static void apply(AxesChartStyler style) {
        style.setLocale(Locale.ROOT);
        style.setChartBackgroundColor(Color.WHITE);
        style.setChartFontColor(INK);
        style.setChartPadding(14);
        style.setChartTitleFont(Fonts.bold(15));
        style.setChartTitleBoxVisible(false);
        style.setPlotBorderVisible(false);
        style.setPlotGridLinesColor(RULE);
        style.setPlotGridLinesStroke(new BasicStroke(1));
        style.setPlotTicksMarksVisible(false);
        style.setAxisTitleFont(Fonts.regular(14));
        style.setAxisTickLabelsFont(Fonts.regular(12));
        style.setAxisTickLabelsColor(INK);
        style.setAxisTicksLineVisible(false);
        style.setAxisTicksMarksVisible(false);
        style.setLegendFont(Fonts.regular(13));
        style.setLegendBorderColor(Color.WHITE);
        style.setLegendPosition(Styler.LegendPosition.OutsideE);
    }
}

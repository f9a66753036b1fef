package mastermind.window.parts.view;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.text.Text;
import mastermind.window.parts.PegMark;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/**
 * This node draws the rings, strokes and badges on a peg. Each differs in shape as well as colour, and is made only
 * once it is needed.
 */
final class PegMarks extends Group {
    private final Map<String, Node> made = new HashMap<>();

    PegMarks() {
        setAutoSizeChildren(false);
    }

    void draw(Set<PegMark> marks, boolean pointedAt, Point2D centre, double radius) {
        made.values().forEach(node -> node.setVisible(false));
        double pen = Math.max(1.5, radius / 9);
        if (marks.contains(PegMark.CURSOR) || marks.contains(PegMark.LIT) || pointedAt) {
            String style = marks.contains(PegMark.CURSOR)
                    ? "cursor-ring"
                    : marks.contains(PegMark.LIT) ? "lit-ring" : "pointed-ring";
            circle(style, centre, radius + pen / 2).setStrokeWidth(pen);
        }
        if (marks.contains(PegMark.PENCILLED)) {
            Circle ring = circle("pencil-ring", centre, radius + pen / 2);
            ring.setStrokeWidth(pen);
            ring.getStrokeDashArray().setAll(pen, 2 * pen);
        }
        if (marks.contains(PegMark.CROSSED)) {
            Line stroke = part("cross", Line.class, Line::new);
            double reach = radius * 0.78;
            stroke.setStartX(centre.getX() - reach);
            stroke.setStartY(centre.getY() + reach);
            stroke.setEndX(centre.getX() + reach);
            stroke.setEndY(centre.getY() - reach);
            stroke.setStrokeWidth(pen);
        }
        if (marks.contains(PegMark.SURE)) {
            badge("sure", Feather.CHECK, centre.add(radius * 0.68, radius * 0.62), radius);
        }
        if (marks.contains(PegMark.MISPLACED)) {
            badge("misplaced", Feather.CODE, centre.add(radius * 0.68, radius * 0.62), radius);
        }
        if (marks.contains(PegMark.HELD)) {
            badge("held", Feather.LOCK, centre.add(-radius * 0.68, radius * 0.62), radius);
        }
    }

    private void badge(String style, Ikon icon, Point2D at, double radius) {
        double size = Math.max(5.5, radius * 0.44);
        circle(style + "-badge", at, size);
        Text sign = part(style + "-sign", Text.class, () -> Controls.icon(icon));
        Bounds bounds = sign.getLayoutBounds();
        sign.relocate(at.getX() - bounds.getWidth() / 2, at.getY() - bounds.getHeight() / 2);
        sign.setScaleX(1.35 * size / sign.getFont().getSize());
        sign.setScaleY(sign.getScaleX());
    }

    private Circle circle(String style, Point2D centre, double radius) {
        Circle circle = part(style, Circle.class, Circle::new);
        circle.setCenterX(centre.getX());
        circle.setCenterY(centre.getY());
        circle.setRadius(radius);
        return circle;
    }

    private <T extends Node> T part(String style, Class<T> type, Supplier<T> make) {
        Node part = made.computeIfAbsent(style, absent -> {
            Node fresh = Controls.styled(make.get(), style);
            getChildren().add(fresh);
            fresh.applyCss();
            return fresh;
        });
        part.setVisible(true);
        return type.cast(part);
    }
}

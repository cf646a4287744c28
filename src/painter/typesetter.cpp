#include "painter/typesetter.hpp"

#include <algorithm>
#include <span>

namespace puzzlemill::painter {
namespace {

/// Pango would draw a box for it, or nothing.
std::optional<char32_t> missing_letter_in(PangoLayout* layout) {
  for (GSList* run = pango_layout_get_line_readonly(layout, 0)->runs; run != nullptr;
       run = run->next) {
    const PangoGlyphString* const glyphs = static_cast<PangoGlyphItem*>(run->data)->glyphs;
    for (const PangoGlyphInfo& info : std::span(glyphs->glyphs, glyphs->num_glyphs)) {
      if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
        return info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
  }
  return std::nullopt;
}

void note_lone_glyph(Typesetter::Line& line) {
  const GSList* const runs = pango_layout_get_line_readonly(line.layout.get(), 0)->runs;
  if (runs == nullptr || runs->next != nullptr || line.missing_letter) return;
  const auto* const run = static_cast<const PangoGlyphItem*>(runs->data);
  if (run->glyphs->num_glyphs != 1) return;
  const PangoGlyphInfo& info = run->glyphs->glyphs[0];
  if (info.glyph == PANGO_GLYPH_EMPTY || info.geometry.x_offset != 0 || info.geometry.y_offset != 0)
    return;
  line.lone_font = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run->item->analysis.font));
  line.lone_glyph = info.glyph;
}

}  // namespace

bool Typesetter::has_family() const {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_font_map_list_families(fonts_.get(), &families, &count);
  const bool is_there = std::ranges::any_of(std::span(families, count), [&](auto* family) {
    return g_ascii_strcasecmp(pango_font_family_get_name(family), family_.c_str()) == 0;
  });
  g_free(families);
  return is_there;
}

/// Neither the user's locale nor the screen's settings may change a page.
void Typesetter::use_language(std::string_view tag) {
  if (context_ && tag == language_) return;
  language_ = tag;
  lines_.clear();
  context_.reset(pango_font_map_create_context(fonts_.get()));
  pango_context_set_language(context_.get(),
                             pango_language_from_string(tag.empty() ? "en" : language_.c_str()));
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context_.get(), options);
  cairo_font_options_destroy(options);
}

const Typesetter::Line& Typesetter::line_of(std::string_view text, bool is_bold) {
  constexpr std::size_t kMostLines = 500;
  key_.assign(1, is_bold ? 'b' : 'r').append(text);
  if (const auto known = lines_.find(key_); known != lines_.end()) return known->second;
  if (lines_.size() == kMostLines) lines_.clear();
  return lines_.emplace(key_, shape(text, is_bold)).first->second;
}

Typesetter::Line Typesetter::shape(std::string_view text, bool is_bold) {
  if (!context_) use_language("");
  Line line = {Owned<PangoLayout>(pango_layout_new(context_.get()))};
  PangoLayout* const layout = line.layout.get();
  PangoFontDescription* const font = pango_font_description_new();
  pango_font_description_set_family(font, family_.c_str());
  pango_font_description_set_weight(font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, kSize * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  // In a puzzle, "fi" is two letters to find.
  PangoAttrList* const attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
  // As plain text, never as markup.
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_text(layout, text.data(), static_cast<int>(text.size()));
  PangoRectangle extent = {};
  pango_layout_get_extents(layout, nullptr, &extent);
  line.width = pango_units_to_double(extent.width);
  line.missing_letter = missing_letter_in(layout);
  note_lone_glyph(line);
  return line;
}

}  // namespace puzzlemill::painter

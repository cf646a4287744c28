#include "formats/drawing/labels.hpp"

#include <algorithm>
#include <array>

#include "text/language.hpp"

namespace puzzlemill::drawing {

const Labels& labels_in(std::string_view language_tag) {
  static constexpr std::array kLabels = {
      Labels{"en", "Word Search", "Hangman", "Name", "Answers", "p. {}"},
      Labels{"ar", "البحث عن الكلمات", "الرجل المشنوق", "الاسم", "الحلول", "ص {}"},
      Labels{"de", "Suchsel", "Galgenmännchen", "Name", "Lösungen", "S. {}"},
      Labels{"el", "Κρυπτόλεξο", "Κρεμάλα", "Όνομα", "Λύσεις", "σ. {}"},
      Labels{"es", "Sopa de letras", "El ahorcado", "Nombre", "Soluciones", "p. {}"},
      Labels{"fr", "Mots mêlés", "Le pendu", "Nom", "Solutions", "p. {}"},
      Labels{"he", "תפזורת", "איש תלוי", "שם", "פתרונות", "עמ׳ {}"},
      Labels{"hi", "शब्द खोज", "हैंगमैन", "नाम", "उत्तर", "पृ. {}"},
      Labels{"it", "Crucipuzzle", "L’impiccato", "Nome", "Soluzioni", "p. {}"},
      Labels{"ja", "言葉探し", "ハングマン", "名前", "答え", "p. {}"},
      Labels{"ko", "낱말 찾기", "행맨", "이름", "정답", "{}쪽"},
      Labels{"nl", "Woordzoeker", "Galgje", "Naam", "Oplossingen", "p. {}"},
      Labels{"pl", "Wykreślanka", "Wisielec", "Imię", "Rozwiązania", "s. {}"},
      Labels{"pt", "Caça-palavras", "Jogo da forca", "Nome", "Soluções", "p. {}"},
      Labels{"ru", "Поиск слов", "Виселица", "Имя", "Ответы", "с. {}"},
      Labels{"tr", "Kelime Avı", "Adam Asmaca", "Ad", "Cevaplar", "s. {}"},
      Labels{"uk", "Пошук слів", "Шибениця", "Ім’я", "Відповіді", "с. {}"},
      Labels{"zh", "找词游戏", "猜词游戏", "姓名", "答案", "第{}页"},
  };
  if (language_tag.empty()) return kLabels[0];
  const auto* const found =
      std::ranges::find(kLabels, text::language_in(language_tag), &Labels::language);
  return found == kLabels.end() ? kLabels[0] : *found;
}

}  // namespace puzzlemill::drawing

#pragma once

#include <QString>
#include <optional>

#include "simulation/workshop/course.h"

namespace idemsim {

// What a learner has done of one course, kept in the user's settings.
class Progress {
 public:
  struct Place {
    std::string chapter;  // Empty at the opening.
    std::size_t step = 0;
  };

  // The course's folder; empty for the built-in one.
  explicit Progress(const QString& folder = {});

  static QString lastFolder();
  static void setLastFolder(const QString& folder);

  // Who signs a saved answer. At first, the name that the user logs in by.
  static QString author();
  static void setAuthor(const QString& name);

  static bool bothLanguages();
  static void setBothLanguages(bool both);

  // Empty for the whole course.
  std::string path() const;
  void setPath(const std::string& id) const;

  Place place() const;
  void setPlace(const Place& place) const;

  // A part is a step of a lesson, or a variant of an exercise.
  bool isDone(const Chapter& chapter, std::size_t part) const;
  void setDone(const Chapter& chapter, std::size_t part) const;
  std::size_t partsDone(const Chapter& chapter) const;
  // Every step, or any one variant.
  bool isFinished(const Chapter& chapter) const;

  // The learner's answer so far, as the text of its file.
  std::string draft(const Chapter& chapter, std::size_t part) const;
  void setDraft(const Chapter& chapter, std::size_t part, const std::string& text) const;

  std::size_t hintsShown(const Chapter& chapter) const;
  void setHintsShown(const Chapter& chapter, std::size_t count) const;

  void forget() const;

 private:
  QString keyOf(const Chapter& chapter, std::size_t part, const char* what) const;

  QString group_;
};

}  // namespace idemsim

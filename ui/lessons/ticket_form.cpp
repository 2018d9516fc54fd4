#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/exercise_forms.h"

namespace idemsim {
namespace {

QLayout* answerBoxes(ExerciseSession& session, std::size_t ticket) {
  const QString name = Ui::tr("Ticket %1").arg(ticket + 1);
  QComboBox* cause = comboBox(Ui::tr("%1: %2").arg(name, Ui::tr("Cause")));
  cause->setObjectName(QString("cause%1").arg(ticket + 1));
  cause->addItem(Ui::tr("Cause"), QString());
  for (const Alteration& each : session.exercise().causes)
    cause->addItem(said(each.label), qString(each.id));
  QComboBox* order = comboBox(Ui::tr("%1: %2").arg(name, Ui::tr("Is there an order?")));
  order->setObjectName(QString("order%1").arg(ticket + 1));
  order->addItems({Ui::tr("Is there an order?"), Ui::tr("No order"), Ui::tr("An order exists")});
  order->setSizeAdjustPolicy(QComboBox::AdjustToContents);

  const auto submit = [=, &session] {
    Diagnosis answer{cause->currentData().toString().toStdString()};
    if (order->currentIndex() > 0) answer.orderExists = order->currentIndex() == 2;
    session.setDiagnosis(ticket, answer);
  };
  const auto follow = [=, &session] {
    const Diagnosis& answer = session.diagnoses()[ticket];
    cause->setCurrentIndex(std::max(0, cause->findData(qString(answer.cause))));
    order->setCurrentIndex(answer.orderExists ? 1 + static_cast<int>(*answer.orderExists) : 0);
  };
  QObject::connect(cause, &QComboBox::activated, cause, submit);
  QObject::connect(order, &QComboBox::activated, order, submit);
  QObject::connect(&session, &ExerciseSession::attemptChanged, cause, follow);
  follow();
  QHBoxLayout* boxes = row();
  boxes->addWidget(cause, 1);
  boxes->addWidget(order);
  return boxes;
}

}  // namespace

QWidget* ticketForm(ExerciseSession& session) {
  auto* form = new QWidget;
  auto* lines = new QVBoxLayout(form);
  lines->setSpacing(2);
  const std::vector<SupportTicket>& tickets = session.exercise().tickets;
  for (std::size_t i = 0; i < tickets.size(); ++i) {
    const QString number = "**" + Ui::tr("Ticket %1").arg(i + 1) + "** ";
    lines->addWidget(markdownLabel(number + said(tickets[i].text), "ticket"));
    lines->addLayout(answerBoxes(session, i));
    lines->addSpacing(8);
  }
  lines->addStretch(1);
  return form;
}

}  // namespace idemsim

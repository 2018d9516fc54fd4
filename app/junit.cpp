#include "app/junit.h"

#include <QXmlStreamWriter>
#include <algorithm>

#include "simulation/files/well_formed.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

QString xmlText(const std::string& text) { return qString(wellFormedXmlText(text)); }

}  // namespace

std::string junitXml(const std::vector<CheckedCase>& cases) {
  const auto failures = std::ranges::count(cases, ExitCode::failed, &CheckedCase::status);
  const auto passes = std::ranges::count(cases, ExitCode::done, &CheckedCase::status);
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  for (const char* element : {"testsuites", "testsuite"}) {
    xml.writeStartElement(element);
    xml.writeAttribute("name", "idemsim");
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", QString::number(std::ssize(cases) - passes - failures));
  }
  for (const CheckedCase& each : cases) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "idemsim");
    xml.writeAttribute("name", xmlText(each.name));
    if (each.status != ExitCode::done) {
      xml.writeStartElement(each.status == ExitCode::failed ? "failure" : "error");
      xml.writeAttribute("message", xmlText(each.messages.front()));
      for (const std::string& message : each.messages) xml.writeCharacters(xmlText(message) + '\n');
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }
  xml.writeEndDocument();
  return bytes.toStdString();
}

}  // namespace idemsim

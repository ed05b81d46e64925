//! The mistakes that one program was found to make.

use super::records::{Flaw, Mistake};
use crate::judge::contest::TestInput;
use crate::messages::{Message, mistakes as say};

/// A mistake that a program was found to make.
#[derive(Clone)]
pub struct Named {
    pub flaw: Flaw,
    pub name: &'static str,
    pub advice: fn() -> Message,
    /// A whole sentence that holds the name, and says which runs it rests on.
    pub evidence: Message,
    /// What an experiment saw, in a sentence without the name.
    symptom: Option<Message>,
    /// Inputs that the program fails because of this mistake.
    pub(crate) shown_on: Vec<TestInput>,
}

#[derive(Default)]
pub struct Diagnosis {
    pub mistakes: Vec<Named>,
    /// How many runs the models were compared with.
    pub inputs_compared: usize,
    /// Whether none of the mistakes is known to cause the counterexample's failure.
    pub misses_counterexample: bool,
}

impl Diagnosis {
    pub fn has(&self, flaw: Flaw) -> bool {
        self.mistakes.iter().any(|named| named.flaw == flaw)
    }

    /// A mistake that is named already keeps its evidence.
    pub fn push(&mut self, flaw: Flaw, evidence: Message) {
        self.add(flaw, evidence, None);
    }

    /// Names a mistake by a symptom, which is still worth telling if the name is withdrawn.
    pub(crate) fn suggest(&mut self, flaw: Flaw, symptom: Message) {
        self.add(flaw, say::symptom_of(&symptom, flaw.mistake().name), Some(symptom));
    }

    fn add(&mut self, flaw: Flaw, evidence: Message, symptom: Option<Message>) {
        if !self.has(flaw) {
            let (&Mistake { name, advice, .. }, shown_on) = (flaw.mistake(), Vec::new());
            self.mistakes.push(Named { flaw, name, advice, evidence, symptom, shown_on });
        }
    }

    /// Gives the symptom that suggested it.
    pub(crate) fn withdraw(&mut self, flaw: Flaw) -> Option<Message> {
        self.mistakes.extract_if(.., |named| named.flaw == flaw).next()?.symptom
    }

    pub(crate) fn note_shown(&mut self, flaw: Flaw, inputs: impl IntoIterator<Item = TestInput>) {
        if let Some(named) = self.mistakes.iter_mut().find(|named| named.flaw == flaw) {
            named.shown_on.extend(inputs);
        }
    }
}

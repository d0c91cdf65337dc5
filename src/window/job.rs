//! Work that would stall a frame, done on another thread.

use std::sync::{Arc, OnceLock};

use bevy_egui::egui;

/// The answer to the latest question of some kind, once it is known.
pub(super) struct Job<Question, Answer> {
    asked: Option<(Question, Arc<OnceLock<Answer>>)>,
}

impl<Question, Answer> Default for Job<Question, Answer> {
    fn default() -> Self {
        Self { asked: None }
    }
}

impl<Question, Answer> Job<Question, Answer>
where
    Question: Clone + PartialEq + Send + 'static,
    Answer: Send + Sync + 'static,
{
    /// Starts `work` if the question is new, and keeps the window awake until the answer is in.
    pub(super) fn answer(
        &mut self,
        ctx: &egui::Context,
        question: Question,
        work: impl FnOnce(Question) -> Answer + Send + 'static,
    ) -> Option<&Answer> {
        // One at a time: questions that come and go while it works are never started.
        self.asked.take_if(|(asked, answer)| *asked != question && answer.get().is_some());
        let (asked, answer) = self.asked.get_or_insert_with(|| {
            let answer = Arc::new(OnceLock::new());
            let (slot, asked) = (answer.clone(), question.clone());
            std::thread::spawn(move || slot.set(work(asked)).is_ok());
            (question.clone(), answer)
        });
        let answer = answer.get().filter(|_| *asked == question);
        if answer.is_none() {
            ctx.request_repaint();
        }
        answer
    }
}

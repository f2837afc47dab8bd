//! Seeks hints on a thread of its own, so that no frame waits for one.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::hint::{hint, hintable};
use super::workers::{PortableScripts, STACK_BYTES};
use crate::engine::{Move, Saved};
use crate::rules::Rules;
use crate::script::Game;

struct Question {
    scripts: PortableScripts,
    position: Saved,
    answer: Sender<Option<Move>>,
}

/// Its thread starts with the first question, keeps the scripts loaded, and ends when this is dropped.
#[derive(Default)]
pub struct Adviser {
    questions: Option<Sender<Question>>,
    /// The rules that were asked about last, and their scripts.
    known: Option<(Arc<Rules>, PortableScripts)>,
    answer: Option<Receiver<Option<Move>>>,
}

impl Adviser {
    /// Starts to seek a hint for a game at rest, in place of any other.
    pub fn ask(&mut self, game: &Game) {
        self.known.take_if(|(rules, _)| !Arc::ptr_eq(rules, game.rules()));
        let (_, scripts) = self.known.get_or_insert_with(|| (game.rules().clone(), PortableScripts::of(game.script())));
        let (answer, receiver) = mpsc::channel();
        self.answer = Some(receiver);
        // A question that cannot be sent is dropped, which `take_hint` takes for no answer.
        if let Ok(position) = game.save() {
            let question = Question { scripts: scripts.clone(), position, answer };
            let _ = self.questions.get_or_insert_with(start_thread).send(question);
        }
    }

    pub fn cancel(&mut self) {
        self.answer = None;
    }

    pub fn is_seeking(&self) -> bool {
        self.answer.is_some()
    }

    /// The hint, once it has been found. `game` must be as it was when it was asked about.
    pub fn take_hint(&mut self, game: &Game) -> Option<Move> {
        let answer = self.answer.as_ref()?;
        // Tests of screens let no real time pass between their frames.
        let received = if cfg!(test) { answer.recv().map_err(TryRecvError::from) } else { answer.try_recv() };
        if received == Err(TryRecvError::Empty) {
            return None;
        }
        self.answer = None;
        // The other Lua lacks what scripts keep outside `rules.state`, so its hint may be illegal here.
        let allowed = hintable(game);
        received.ok().flatten().filter(|found| allowed.contains(found)).or_else(|| allowed.into_iter().next())
    }
}

fn start_thread() -> Sender<Question> {
    let (sender, questions) = mpsc::channel::<Question>();
    let advise = move || {
        while let Ok(oldest) = questions.recv() {
            // Only the newest is still waited for.
            let Question { scripts, position, answer } = questions.try_iter().last().unwrap_or(oldest);
            let found = scripts.with_game(|game| {
                game.watch(false);
                game.go_to(&position)?;
                Ok(hint(game))
            });
            let _ = answer.send(found.ok().flatten());
        }
    };
    let _ = std::thread::Builder::new().name("hints".into()).stack_size(STACK_BYTES).spawn(advise);
    sender
}

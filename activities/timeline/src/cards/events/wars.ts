export const wars: string = `
-1274 | Egyptian and Hittite chariots clash at Kadesh | The two sides later made one of the oldest known peace treaties. | Battle of Kadesh
* -490 | The Athenians beat the Persians at Marathon | The legend of a runner who carried the news gave the race its name. | Battle of Marathon
-480 | Leonidas and his Spartans fall at Thermopylae | They held a narrow pass against the army of Xerxes. | Battle of Thermopylae
-480 | The Greek fleet beats Xerxes at Salamis | Themistocles lured the Persian ships into a narrow strait. | Battle of Salamis
-431 | Athens and Sparta begin the Peloponnesian War | Thucydides wrote its history, and Sparta won. | Peloponnesian War
-331 | Alexander defeats Darius at Gaugamela | The victory gave him the Persian Empire. | Battle of Gaugamela
-326 | Alexander faces war elephants at the Hydaspes | Soon afterwards his army refused to go further into India. | Battle of the Hydaspes
-264 | Rome and Carthage first go to war | They fought over Sicily. | Punic Wars
* -218 | Hannibal crosses the Alps | He took war elephants with him to attack Rome. | Hannibal
-216 | Hannibal surrounds a Roman army at Cannae | Generals still study the manoeuvre. | Battle of Cannae
-202 | Scipio defeats Hannibal at Zama | The battle ended the Second Punic War. | Battle of Zama
-146 | Rome razes Carthage | The ruins lie just outside modern Tunis. | Third Punic War
-53 | The Parthians destroy the army of Crassus | Crassus was said to be the richest man in Rome. | Battle of Carrhae
* -49 | Julius Caesar crosses the Rubicon | Bringing his army over the little river meant civil war. | Rubicon
-31 | Antony and Cleopatra lose the sea battle of Actium | Octavian was left master of the Roman world. | Battle of Actium
9 | Roman legions are wiped out in the Teutoburg Forest | Three legions were lost to an ambush led by Arminius. | Battle of the Teutoburg Forest
70 | The army of Titus destroys Jerusalem | The Second Temple was burned, and never rebuilt. | Titus
312 | Constantine wins at the Milvian Bridge | He said that a vision had promised him victory. | Battle of the Milvian Bridge
378 | The Goths kill a Roman emperor at Adrianople | Most of the eastern army died with Valens. | Battle of Adrianople
410 | Alaric and his Visigoths sack Rome | No foreign enemy had taken the city for eight centuries. | Sack of Rome (410)
451 | Attila the Hun is halted in Gaul | Romans and Visigoths joined forces against him. | Attila
455 | The Vandals sack Rome | The word vandalism recalls them. | Sack of Rome (455)
624 | Muhammad's followers win the Battle of Badr | They defeated a larger force from Mecca. | Battle of Badr
680 | Husayn is killed at Karbala | Shia Muslims mourn him each year at Ashura. | Battle of Karbala
711 | Tariq ibn Ziyad leads an army into Spain | Gibraltar is named after him. | Tariq ibn Ziyad
732 | Charles Martel wins the Battle of Tours | His name means "the hammer". | Battle of Tours
793 | Vikings raid the monastery of Lindisfarne | The raid is often taken as the start of the Viking Age. | Lindisfarne
1014 | Brian Boru wins, and dies, at Clontarf | He was High King of Ireland. | Battle of Clontarf
* 1066 | William of Normandy wins the Battle of Hastings | The Bayeux Tapestry tells the story. | Battle of Hastings
1071 | The Seljuks defeat the Byzantines at Manzikert | The emperor was captured, and Anatolia lay open to the Turks. | Battle of Manzikert
1099 | The First Crusade captures Jerusalem | The crusaders massacred many of the city's people. | First Crusade
1187 | Saladin retakes Jerusalem | The news set off the Third Crusade. | Saladin
1204 | Crusaders sack Constantinople | They had set out for the Holy Land, and never reached it. | Fourth Crusade
1258 | The Mongols sack Baghdad | The last Abbasid caliph to rule there was put to death. | Siege of Baghdad
1260 | The Mamluks stop the Mongols at Ain Jalut | The victory kept the Mongols out of Egypt. | Battle of Ain Jalut
1274 | Kublai Khan's fleet first attacks Japan | A second, larger fleet was later wrecked by a typhoon. | Mongol invasions of Japan
1297 | William Wallace wins at Stirling Bridge | The Scots attacked when half the English army had crossed. | Battle of Stirling Bridge
1314 | Robert the Bruce wins at Bannockburn | He defeated Edward II of England near Stirling. | Battle of Bannockburn
* 1337 | The Hundred Years' War begins | It really lasted a hundred and sixteen years. | Hundred Years' War
1346 | Edward III beats the French at Crécy | His son, the Black Prince, fought there at sixteen. | Battle of Crécy
1389 | Serbs and Ottomans fight on the field of Kosovo | Both rulers lost their lives. | Battle of Kosovo
1410 | Poles and Lithuanians crush the Teutonic Knights | Grunwald was one of the largest battles of the Middle Ages. | Battle of Grunwald
1415 | English longbows win the Battle of Agincourt | Shakespeare made it the climax of Henry V. | Battle of Agincourt
* 1429 | Joan of Arc lifts the siege of Orléans | She was a peasant's daughter, still in her teens. | Joan of Arc
* 1453 | Constantinople falls to the Ottomans | Mehmed II's conquest ended the Byzantine Empire. | Fall of Constantinople
1455 | The Wars of the Roses begin | The houses of York and Lancaster fought for the English crown. | Wars of the Roses
1485 | Richard III is killed at Bosworth Field | His bones were found centuries later under a car park in Leicester. | Battle of Bosworth Field
1492 | Granada, the last Muslim kingdom in Spain, surrenders | Its rulers had built the Alhambra. | Granada
1517 | The Ottomans conquer Egypt | Selim I's victory ended the Mamluk sultanate. | Selim I
* 1521 | The Aztec capital falls to Cortés | Mexico City was built on its ruins. | Tenochtitlan
1526 | The Ottomans defeat Hungary at Mohács | The young king, Louis II, died as he fled. | Battle of Mohács
1532 | Pizarro captures the Inca ruler Atahualpa | He paid a roomful of gold as ransom, and was killed anyway. | Atahualpa
1568 | The Dutch begin their long revolt against Spain | William of Orange led them. | Eighty Years' War
1571 | Christian galleys defeat the Ottoman fleet at Lepanto | Cervantes lost the use of a hand there. | Battle of Lepanto
1572 | Protestants are massacred in Paris on St Bartholomew's Day | Many had come to the city for a royal wedding. | St. Bartholomew's Day massacre
* 1588 | The Spanish Armada is defeated | Storms wrecked many of its ships on the way home. | Spanish Armada
1591 | A Moroccan army breaks the Songhai Empire | The army had crossed the Sahara, carrying guns. | Battle of Tondibi
1597 | Admiral Yi beats a Japanese fleet with thirteen ships | He used the fierce tides of a narrow Korean strait. | Battle of Myeongnyang
1600 | Tokugawa Ieyasu wins the Battle of Sekigahara | It made him master of Japan. | Battle of Sekigahara
* 1605 | Guy Fawkes is caught under Parliament | Britain still lights bonfires on the fifth of November. | Gunpowder Plot
1618 | The Thirty Years' War begins | It started when officials were thrown from a window in Prague. | Thirty Years' War
1642 | Roundheads and Cavaliers begin the English Civil War | Parliament's army won. | English Civil War
1648 | The Peace of Westphalia is signed | It ended the Thirty Years' War. | Peace of Westphalia
1683 | Polish cavalry break the Ottoman siege of Vienna | King John Sobieski led the charge. | Battle of Vienna
1688 | William of Orange lands in England to take the throne | James II fled to France. | Glorious Revolution
1690 | King William wins the Battle of the Boyne | He defeated his own father-in-law, in Ireland. | Battle of the Boyne
1709 | Peter the Great defeats the Swedes at Poltava | Russia took Sweden's place as the power of the north. | Battle of Poltava
1746 | Bonnie Prince Charlie is defeated at Culloden | He escaped to Skye dressed as a maid. | Battle of Culloden
1756 | The Seven Years' War begins | It was fought in Europe, the Americas and India. | Seven Years' War
1757 | Robert Clive wins Bengal at Plassey | It began the East India Company's rule in India. | Battle of Plassey
1759 | The British defeat the French outside Quebec | Both commanders, Wolfe and Montcalm, died of their wounds. | Battle of the Plains of Abraham
* 1773 | Colonists tip tea into Boston harbour | They were protesting against a British tax. | Boston Tea Party
1775 | The American Revolution's first shots are fired at Lexington | Paul Revere had ridden out with a warning. | Battles of Lexington and Concord
1780 | Túpac Amaru II rises against Spain in Peru | He took the name of the last Inca ruler. | Túpac Amaru II
1781 | The British surrender at Yorktown | A French fleet had cut off their escape. | Siege of Yorktown
* 1789 | A Paris crowd storms the Bastille | France still celebrates the day each July. | Storming of the Bastille
1789 | The crew of the Bounty mutinies | Captain Bligh crossed thousands of miles in an open boat. | Mutiny on the Bounty
1791 | Enslaved people rise in revolt in Haiti | Toussaint Louverture became their leader. | Haitian Revolution
* 1805 | Nelson wins, and dies, at Trafalgar | His flagship, the Victory, is kept at Portsmouth. | Battle of Trafalgar
1805 | Napoleon triumphs at Austerlitz | It is also called the Battle of the Three Emperors. | Battle of Austerlitz
* 1812 | Napoleon retreats from Moscow | Cold and hunger destroyed most of his army. | French invasion of Russia
1814 | British troops burn the White House | Dolley Madison had Washington's portrait carried to safety. | Burning of Washington
* 1815 | Napoleon is defeated at Waterloo | He spent the rest of his life on the island of Saint Helena. | Battle of Waterloo
1819 | Bolívar frees Colombia at the Battle of Boyacá | He had marched his army over the Andes. | Battle of Boyacá
1821 | Greece rises against Ottoman rule | Lord Byron died while helping the cause. | Greek War of Independence
1836 | The Alamo falls in Texas | Davy Crockett was among the dead. | Battle of the Alamo
1839 | Britain and China begin the First Opium War | It ended with Hong Kong in British hands. | First Opium War
1851 | The Taiping rebels proclaim their Heavenly Kingdom | The civil war in China cost many millions of lives. | Taiping Rebellion
1854 | Gold miners make their stand at the Eureka Stockade | They rebelled at Ballarat against the cost of mining licences. | Eureka Rebellion
1854 | The Light Brigade charges at Balaclava | A muddled order sent it at the Russian guns. | Charge of the Light Brigade
1857 | Indian soldiers rebel against the East India Company | The rising began at Meerut, and spread to Delhi. | Indian Rebellion of 1857
* 1861 | The American Civil War begins | The first shots were fired at Fort Sumter. | American Civil War
1862 | Mexico defeats the French at Puebla | Cinco de Mayo marks the day. | Battle of Puebla
* 1863 | The Battle of Gettysburg is fought | It was the bloodiest battle of the American Civil War. | Battle of Gettysburg
1870 | France and Prussia go to war | Napoleon III was captured, and Paris besieged. | Franco-Prussian War
1876 | Custer is defeated at the Little Bighorn | Lakota, Cheyenne and Arapaho warriors won the battle. | Battle of the Little Bighorn
1879 | A Zulu army destroys a British column at Isandlwana | The defence of Rorke's Drift began the same day. | Battle of Isandlwana
1890 | Soldiers kill hundreds of Lakota at Wounded Knee | Many of the dead were women and children. | Wounded Knee Massacre
1896 | Ethiopia defeats an Italian invasion at Adwa | Menelik II's victory kept his country independent. | Battle of Adwa
1898 | The United States goes to war with Spain | Spain lost Cuba, Puerto Rico and the Philippines. | Spanish–American War
1899 | The Second Boer War breaks out | The young Winston Churchill was captured, and escaped. | Second Boer War
1900 | The Boxers besiege the foreign legations in Beijing | Troops from eight nations broke the siege. | Boxer Rebellion
1905 | Japan sinks the Russian fleet at Tsushima | The Russian ships had sailed halfway round the world. | Battle of Tsushima
1910 | The Mexican Revolution begins | Pancho Villa and Emiliano Zapata were among its leaders. | Mexican Revolution
* 1914 | Archduke Franz Ferdinand is shot in Sarajevo | Within weeks most of Europe was at war. | Assassination of Archduke Franz Ferdinand
* 1915 | Anzac troops land at Gallipoli | Australia and New Zealand remember it each April. | Gallipoli campaign
1915 | A submarine sinks the Lusitania | The liner went down off Ireland in eighteen minutes. | RMS Lusitania
1916 | Irish rebels seize Dublin's post office at Easter | The execution of the leaders turned opinion their way. | Easter Rising
* 1916 | The Battle of the Somme is fought | Its first day was the bloodiest in the British Army's history. | Battle of the Somme
* 1918 | An armistice ends the First World War | The guns stopped at the eleventh hour of the eleventh day of the eleventh month. | Armistice of 11 November 1918
1918 | The Red Baron is shot down | He had been credited with eighty victories. | Manfred von Richthofen
* 1919 | The Treaty of Versailles is signed | It made Germany pay for the First World War. | Treaty of Versailles
1934 | China's communists set out on the Long March | Mao rose to lead them on the way. | Long March
1936 | The Spanish Civil War breaks out | General Franco won, and ruled until his death. | Spanish Civil War
1937 | German planes bomb the Basque town of Guernica | Picasso answered with his most famous painting. | Bombing of Guernica
* 1939 | Germany invades Poland | Britain and France declared war two days later. | Invasion of Poland
1939 | The Soviet Union attacks Finland in the Winter War | Finnish troops on skis held out for more than three months. | Winter War
* 1940 | Little ships help to rescue an army from Dunkirk | More than three hundred thousand men were brought off. | Dunkirk evacuation
1940 | Spitfires and Hurricanes fight the Battle of Britain | Churchill called their pilots "the few". | Battle of Britain
* 1941 | Japan attacks Pearl Harbor | The United States entered the war the next day. | Attack on Pearl Harbor
1942 | Four Japanese carriers are sunk at Midway | American codebreakers had learned of the plan. | Battle of Midway
1942 | Montgomery defeats Rommel at El Alamein | The battle in Egypt turned the desert war. | Second Battle of El Alamein
1943 | A German army surrenders at Stalingrad | The city is now called Volgograd. | Battle of Stalingrad
1943 | Jews rise up in the Warsaw Ghetto | They held out for almost a month. | Warsaw Ghetto Uprising
* 1944 | The Allies land in Normandy on D-Day | It was the largest invasion by sea in history. | Normandy landings
* 1945 | An atomic bomb destroys Hiroshima | A second bomb fell on Nagasaki three days later. | Atomic bombings of Hiroshima and Nagasaki
1945 | Soviet troops liberate Auschwitz | The day is now kept in memory of the Holocaust. | Auschwitz concentration camp
1945 | Nazi leaders go on trial at Nuremberg | The charges included crimes against humanity. | Nuremberg trials
1948 | Planes begin to feed blockaded West Berlin | They even flew in coal. | Berlin Blockade
1949 | NATO is founded | It began with twelve members. | NATO
1950 | The Korean War begins | It ended in an armistice, with no peace treaty. | Korean War
1954 | The French are defeated at Dien Bien Phu | It ended French rule in Vietnam. | Battle of Dien Bien Phu
1956 | Britain, France and Israel attack Egypt over the Suez Canal | American pressure made them withdraw. | Suez Crisis
1956 | Soviet tanks crush the Hungarian uprising | About two hundred thousand people fled the country. | Hungarian Revolution of 1956
* 1959 | Fidel Castro's rebels take power in Cuba | Che Guevara fought beside him. | Fidel Castro
1961 | An invasion of Cuba fails at the Bay of Pigs | The CIA had trained the exiles who landed. | Bay of Pigs Invasion
* 1962 | The Cuban Missile Crisis nearly starts a nuclear war | Khrushchev agreed to take the missiles away. | Cuban Missile Crisis
1966 | Mao launches the Cultural Revolution | Young Red Guards turned on their teachers and elders. | Cultural Revolution
1967 | Israel and its neighbours fight the Six-Day War | Israel took Sinai, Gaza, the West Bank and the Golan Heights. | Six-Day War
1967 | Biafra breaks away from Nigeria, and civil war follows | A blockade brought famine. | Nigerian Civil War
1968 | Tanks end the Prague Spring | Dubček had promised socialism with a human face. | Prague Spring
1971 | Bangladesh wins its war of independence | It had been East Pakistan. | Bangladesh Liberation War
1974 | The Carnation Revolution ends dictatorship in Portugal | People put flowers in the soldiers' guns. | Carnation Revolution
1975 | Saigon falls, ending the Vietnam War | The city was renamed Ho Chi Minh City. | Fall of Saigon
1979 | A revolution overthrows the Shah of Iran | Ayatollah Khomeini came back from exile to lead the country. | Iranian Revolution
1979 | Soviet troops invade Afghanistan | They stayed for more than nine years. | Soviet–Afghan War
1980 | Iraq invades Iran | The war lasted eight years, and the border did not move. | Iran–Iraq War
* 1982 | Britain and Argentina fight over the Falklands | The war lasted about ten weeks. | Falklands War
1986 | People Power drives Marcos from the Philippines | Corazon Aquino became president. | People Power Revolution
* 1989 | Troops crush the protests in Tiananmen Square | A lone man was filmed blocking a line of tanks. | 1989 Tiananmen Square protests and massacre
1989 | The Velvet Revolution ends communist rule in Prague | A playwright, Václav Havel, became president. | Velvet Revolution
1990 | Iraq invades Kuwait | An alliance led by the United States drove it out. | Gulf War
1994 | The genocide of the Tutsi takes place in Rwanda | Hundreds of thousands were murdered in about a hundred days. | Rwandan genocide
1995 | The Dayton Agreement ends the war in Bosnia | It was negotiated at an air base in Ohio. | Dayton Agreement
* 2001 | Hijacked planes destroy the Twin Towers | Nearly three thousand people were killed. | September 11 attacks
2003 | An American-led invasion topples Saddam Hussein | The weapons that were its stated reason were never found. | Iraq War
2011 | Crowds in Tahrir Square force out Hosni Mubarak | It was part of the Arab Spring. | Hosni Mubarak
* 2022 | Russia launches its full invasion of Ukraine | It became the largest war in Europe since the Second World War. | Russo-Ukrainian war (2022–present)
`;
